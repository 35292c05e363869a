import { textColor, type TextColor } from '@slipway/shared-types/editor/schema';
import type { Editor } from '@tiptap/react';
import clsx from 'clsx';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import { MenuLabel } from '../../../ui/menu-items';

interface SwatchesProps {
  editor: Editor;
  mark: 'textColor' | 'highlight';
  label: string;
}

const nameOf = (color: TextColor): string =>
  color === 'gray' ? 'Grey' : color.charAt(0).toUpperCase() + color.slice(1);

function Swatches({ editor, mark, label }: SwatchesProps): ReactElement {
  const noun = mark === 'highlight' ? 'highlight' : 'text';

  function swatch(color?: TextColor): ReactElement {
    const none = mark === 'highlight' ? 'No highlight' : 'Default text';
    const name = color ? `${nameOf(color)} ${noun}` : none;
    return (
      <DropdownMenu.RadioItem
        key={name}
        value={color ?? ''}
        aria-label={name}
        title={name}
        data-color={color}
        onSelect={() =>
          color ? editor.commands.setMark(mark, { color }) : editor.commands.unsetMark(mark)
        }
        className={clsx(
          'flex size-7 cursor-pointer items-center justify-center rounded-md border font-semibold',
          'outline-accent aria-checked:border-main data-highlighted:outline-2',
          color && (mark === 'highlight' ? 'bg-(--wash)' : 'text-(--ink)'),
        )}
      >
        A
      </DropdownMenu.RadioItem>
    );
  }

  return (
    <>
      <MenuLabel>{label}</MenuLabel>
      <DropdownMenu.RadioGroup
        aria-label={label}
        value={String(editor.getAttributes(mark)['color'] ?? '')}
        className="grid grid-cols-5 gap-1.5 px-2 pb-2"
      >
        {[undefined, ...textColor.options].map(swatch)}
      </DropdownMenu.RadioGroup>
    </>
  );
}

const SIDEWAYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function ColorItems({ editor }: { editor: Editor }): ReactElement {
  return (
    <div
      onKeyDown={({ key, currentTarget, target }) => {
        const swatches = [...currentTarget.querySelectorAll<HTMLElement>('[role=menuitemradio]')];
        const step = SIDEWAYS[key];
        if (step) swatches[swatches.findIndex((swatch) => swatch === target) + step]?.focus();
      }}
    >
      <Swatches editor={editor} mark="textColor" label="Text colour" />
      <Swatches editor={editor} mark="highlight" label="Highlight" />
    </div>
  );
}

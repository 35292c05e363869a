import { useEditorState, type Editor } from '@tiptap/react';
import { Baseline, ChevronDown, Link2 } from 'lucide-react';
import { Toolbar } from 'radix-ui';
import type { ReactElement } from 'react';
import { Button } from '../../../ui/button';
import { IconButton, type IconButtonProps } from '../../../ui/icon-button';
import { BLOCK_KINDS, currentKind, turnInto } from '../blocks/block-kinds';
import { isOffered, type TextAction, type TextForm } from '../text-kit';
import { ColorItems } from './color-items';
import { EditorMenu } from './editor-menu';
import { FORMATS } from './formats';
import { TurnIntoItems } from './turn-into';

const SEPARATOR_CLASS = 'mx-0.5 h-4 w-px bg-line';

export function ToolButton(props: IconButtonProps): ReactElement {
  return (
    <Toolbar.Button asChild>
      <IconButton {...props} />
    </Toolbar.Button>
  );
}

interface FormatButtonsProps {
  editor: Editor;
  form: TextForm;
  actions: TextAction[];
  onLink: () => void;
}

export function FormatButtons({ editor, form, actions, onLink }: FormatButtonsProps): ReactElement {
  const { kind, marks, offered } = useEditorState({
    editor,
    selector: () => ({
      kind: currentKind(editor),
      marks: [...FORMATS.map(({ mark }) => mark), 'link'].filter((mark) => editor.isActive(mark)),
      offered: actions.map(
        (action) => !editor.state.selection.empty && isOffered(action, editor, form),
      ),
    }),
  });
  const kindLabel = BLOCK_KINDS.find(({ id }) => id === kind)?.label ?? 'Turn into';

  return (
    <Toolbar.Root
      aria-label="Format"
      className="flex max-w-[calc(100vw-2.5rem)] flex-wrap items-center gap-0.5"
      onMouseDown={(event) => event.preventDefault()}
    >
      <EditorMenu
        editor={editor}
        isInline
        trigger={
          <Toolbar.Button asChild>
            <Button size="sm" variant="ghost" aria-label={`${kindLabel}: turn into`}>
              {kindLabel}
              <ChevronDown size={12} />
            </Button>
          </Toolbar.Button>
        }
      >
        <TurnIntoItems editor={editor} form={form} onTurn={(id) => turnInto(editor, id)} />
      </EditorMenu>
      <Toolbar.Separator className={SEPARATOR_CLASS} />
      {FORMATS.map((format) => (
        <ToolButton
          key={format.mark}
          label={format.label}
          shortcut={format.shortcut}
          aria-pressed={marks.includes(format.mark)}
          onClick={() => editor.chain().focus().toggleMark(format.mark).run()}
        >
          <format.icon />
        </ToolButton>
      ))}
      <ToolButton label="Link" aria-pressed={marks.includes('link')} onClick={onLink}>
        <Link2 />
      </ToolButton>
      <EditorMenu
        editor={editor}
        isInline
        trigger={
          <ToolButton label="Colour and highlight">
            <Baseline />
          </ToolButton>
        }
      >
        <ColorItems editor={editor} />
      </EditorMenu>
      {offered.includes(true) && <Toolbar.Separator className={SEPARATOR_CLASS} />}
      {actions
        .filter((_action, index) => offered[index])
        .map((action) => (
          <ToolButton
            key={action.label}
            label={action.label}
            shortcut={action.shortcut}
            onClick={() => action.run(editor)}
          >
            <action.icon />
          </ToolButton>
        ))}
    </Toolbar.Root>
  );
}

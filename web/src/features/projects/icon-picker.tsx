import { projectIconName, type LogoProps } from '@slipway/shared-types';
import { Toolbar } from 'radix-ui';
import { useState, type ReactElement } from 'react';
import { Button } from '../../ui/button';
import { SWATCHES } from '../../ui/color-picker';
import { Popover, type PopoverControlProps } from '../../ui/popover';
import { SegmentedControl } from '../../ui/segmented-control';
import { EmojiPicker } from '../comments/emoji-picker';
import { PROJECT_ICONS } from './project-icon';

const KINDS = [
  { value: 'icon', label: 'Icons' },
  { value: 'emoji', label: 'Emoji' },
] as const;

interface IconChoice {
  value: LogoProps | null;
  onChange(value: LogoProps | null): void;
}

export function IconPicker({
  value,
  onChange,
  ...popover
}: IconChoice & Omit<PopoverControlProps, 'label'>): ReactElement {
  return (
    <Popover {...popover} label="Icon">
      {(close) => <IconPanel value={value} onChange={onChange} onDone={close} />}
    </Popover>
  );
}

function IconPanel({ value, onChange, onDone }: IconChoice & { onDone(): void }): ReactElement {
  const current = value?.in_use === 'icon' ? value.icon : undefined;
  const [kind, setKind] = useState(value?.in_use ?? 'icon');
  const [color, setColor] = useState<string>(current?.color ?? SWATCHES[6].color);

  function choose(logo: LogoProps | null): void {
    onDone();
    onChange(logo);
  }
  function recolor(next: string): void {
    setColor(next);
    if (current) onChange({ in_use: 'icon', icon: { ...current, color: next } });
  }

  return (
    <div className="w-66">
      <div className="flex items-center justify-between border-b p-2">
        <SegmentedControl label="Kind" options={KINDS} value={kind} onChange={setKind} />
        {value && (
          <Button variant="ghost" size="sm" onClick={() => choose(null)}>
            Remove
          </Button>
        )}
      </div>
      {kind === 'emoji' ? (
        <EmojiPicker onPick={(emoji) => choose({ in_use: 'emoji', emoji: { value: emoji } })} />
      ) : (
        <>
          <Toolbar.Root
            aria-label="Colours"
            className="grid grid-cols-6 justify-items-center gap-2 border-b p-2"
          >
            {SWATCHES.map((swatch) => (
              <Toolbar.Button
                key={swatch.color}
                aria-label={swatch.name}
                aria-pressed={swatch.color === color}
                onClick={() => recolor(swatch.color)}
                className="size-6 rounded-full border-2 border-raised ring-main aria-pressed:ring-2"
                style={{ backgroundColor: swatch.color }}
              />
            ))}
          </Toolbar.Root>
          <Toolbar.Root aria-label="Icons" className="grid grid-cols-8 p-1">
            {projectIconName.options.map((name) => {
              const Icon = PROJECT_ICONS[name];
              return (
                <Toolbar.Button
                  key={name}
                  aria-label={name}
                  aria-pressed={name === current?.name}
                  onClick={() => choose({ in_use: 'icon', icon: { name, color } })}
                  className="flex size-8 items-center justify-center rounded-md hover:bg-hover aria-pressed:bg-selection"
                >
                  <Icon color={color} />
                </Toolbar.Button>
              );
            })}
          </Toolbar.Root>
        </>
      )}
    </div>
  );
}

import clsx from 'clsx';
import { Check } from 'lucide-react';
import { Toolbar } from 'radix-ui';
import type { ReactElement } from 'react';
import { Popover } from './popover';
import type { PopoverControlProps } from './popover';

/** The colours on offer. They are stored with the user's data, so they are hex, not tokens. */
export const SWATCHES = [
  { name: 'Grey', color: '#8b959e' },
  { name: 'Red', color: '#ef4444' },
  { name: 'Orange', color: '#f97316' },
  { name: 'Amber', color: '#f59e0b' },
  { name: 'Lime', color: '#65a30d' },
  { name: 'Green', color: '#16a34a' },
  { name: 'Teal', color: '#14b8a6' },
  { name: 'Sky', color: '#0ea5e9' },
  { name: 'Blue', color: '#3b82f6' },
  { name: 'Violet', color: '#8b5cf6' },
  { name: 'Fuchsia', color: '#d946ef' },
  { name: 'Pink', color: '#ec4899' },
] as const;

/** A dot of a user-chosen colour, centred in the space of an icon. */
export function ColorDot({
  color,
  className,
}: {
  color: string;
  className?: string;
}): ReactElement {
  return (
    <span
      className={clsx('m-0.75 inline-block size-2.25 shrink-0 rounded-full', className)}
      style={{ backgroundColor: color }}
    />
  );
}

interface ColorPickerProps extends Omit<PopoverControlProps, 'trigger'> {
  value: string;
  onChange: (color: string) => void;
  /** By default, a square button showing the colour. */
  trigger?: ReactElement;
}

/** Picks a hex colour from the swatches. */
export function ColorPicker({
  value,
  onChange,
  trigger,
  ...popover
}: ColorPickerProps): ReactElement {
  const swatchButton = (
    <button
      type="button"
      aria-label={popover.label}
      disabled={popover.disabled}
      className="flex size-8 shrink-0 items-center justify-center rounded-md border bg-surface hover:bg-hover"
    >
      <span className="size-3.5 rounded-full" style={{ backgroundColor: value }} />
    </button>
  );
  return (
    <Popover {...popover} trigger={trigger ?? swatchButton}>
      {(close) => (
        <Toolbar.Root aria-label="Colours" className="grid grid-cols-6 gap-2 p-3">
          {SWATCHES.map(({ name, color }) => (
            <Toolbar.Button
              key={color}
              aria-label={name}
              aria-pressed={color === value.toLowerCase()}
              onClick={() => {
                close();
                onChange(color);
              }}
              className="flex size-6 items-center justify-center rounded-full text-on-color"
              style={{ backgroundColor: color }}
            >
              {color === value.toLowerCase() && <Check strokeWidth={3} />}
            </Toolbar.Button>
          ))}
        </Toolbar.Root>
      )}
    </Popover>
  );
}

import clsx from 'clsx';
import { Slot } from 'radix-ui';
import type { ComponentProps, ReactElement } from 'react';
import { Tooltip } from './tooltip';

const SIZES = { xs: 'size-5', sm: 'size-6.5', md: 'size-8' };

export interface IconButtonProps extends ComponentProps<'button'> {
  /** The accessible name and the tooltip. */
  label: string;
  shortcut?: string;
  variant?: 'ghost' | 'secondary';
  size?: keyof typeof SIZES;
  asChild?: boolean;
}

/** A square button whose child is an icon; 26 px by default. */
export function IconButton({
  label,
  shortcut,
  variant = 'ghost',
  size = 'sm',
  asChild,
  className,
  ...props
}: IconButtonProps): ReactElement {
  const Element = asChild ? Slot.Root : 'button';
  return (
    <Tooltip content={label} shortcut={shortcut}>
      <Element
        type={asChild ? undefined : 'button'}
        aria-label={label}
        className={clsx(
          'inline-flex shrink-0 items-center justify-center rounded-md text-second transition-colors hover:bg-hover hover:text-main',
          'disabled:pointer-events-none disabled:opacity-50 aria-pressed:bg-selection aria-pressed:text-accent',
          variant === 'secondary' && 'border bg-raised',
          SIZES[size],
          className,
        )}
        {...props}
      />
    </Tooltip>
  );
}

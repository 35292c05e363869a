import clsx from 'clsx';
import { Slot } from 'radix-ui';
import type { ComponentProps, MouseEvent, ReactElement, ReactNode } from 'react';
import { Kbd } from './kbd';
import { Spinner } from './spinner';

const VARIANTS = {
  primary: 'border-transparent bg-accent text-on-accent hover:brightness-95',
  secondary: 'bg-raised text-main hover:bg-hover',
  ghost: 'border-transparent text-second hover:bg-hover hover:text-main aria-expanded:bg-hover',
  danger: 'border-transparent bg-danger text-on-danger hover:brightness-95',
};

const SIZES = {
  sm: 'h-6.5 px-2 text-sm',
  md: 'h-8 px-3 text-base',
  lg: 'h-9 px-4 text-base',
};

export interface ButtonProps extends ComponentProps<'button'> {
  variant?: keyof typeof VARIANTS;
  /** `sm` (26 px) for headers and toolbars, `md` (32 px, the default) beside inputs, `lg` 36 px. */
  size?: keyof typeof SIZES;
  icon?: ReactNode;
  /** Only a hint; binding the key is up to the caller. */
  shortcut?: string;
  /** Shows a spinner and ignores presses, but keeps focus. */
  busy?: boolean;
  /** Styles the one child, such as a link, in place of a button. */
  asChild?: boolean;
}

function ignorePress(event: MouseEvent): void {
  event.preventDefault();
}

/** A text button, `secondary` by default. It submits a form only with `type="submit"`. */
export function Button({
  variant = 'secondary',
  size = 'md',
  icon,
  shortcut,
  busy,
  asChild,
  className,
  children,
  onClick,
  ...props
}: ButtonProps): ReactElement {
  const Element = asChild ? Slot.Root : 'button';
  return (
    <Element
      type={asChild ? undefined : 'button'}
      aria-busy={busy}
      aria-disabled={busy || undefined}
      onClick={busy ? ignorePress : onClick}
      className={clsx(
        'inline-flex shrink-0 items-center justify-center gap-1.5 rounded-md border font-medium whitespace-nowrap transition-colors select-none',
        'disabled:pointer-events-none disabled:opacity-50',
        VARIANTS[variant],
        SIZES[size],
        className,
      )}
      {...props}
    >
      {busy ? <Spinner /> : icon}
      <Slot.Slottable>{children}</Slot.Slottable>
      {shortcut && (
        <span
          aria-hidden
          className={clsx('flex max-sm:hidden', variant === 'secondary' && 'text-second')}
        >
          <Kbd plain>{shortcut}</Kbd>
        </span>
      )}
    </Element>
  );
}

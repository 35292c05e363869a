import clsx from 'clsx';
import { X } from 'lucide-react';
import type { HTMLAttributes, ReactElement, ReactNode, Ref } from 'react';

const TONES = {
  neutral: 'text-second',
  danger: 'text-danger',
  warning: 'text-warning',
  success: 'text-success',
  accent: 'text-accent',
};

interface ChipProps extends HTMLAttributes<HTMLElement> {
  /** Any CSS colour, shown as a dot. */
  color?: string;
  icon?: ReactNode;
  tone?: keyof typeof TONES;
  ref?: Ref<HTMLButtonElement>;
}

/** A 22 px pill for a label or a date. It is a button when it has `onClick` or opens a picker. */
export function Chip({
  color,
  icon,
  tone = 'neutral',
  className,
  children,
  ...props
}: ChipProps): ReactElement {
  const Element = props.onClick ? 'button' : 'span';
  return (
    <Element
      type={props.onClick ? 'button' : undefined}
      {...props}
      className={clsx(
        'inline-flex h-5.5 max-w-48 min-w-0 items-center gap-1.25 rounded-full border bg-raised px-2 text-sm [&_.lucide]:size-3',
        props.onClick && 'transition-colors hover:border-line-strong',
        TONES[tone],
        className,
      )}
    >
      {color && (
        <span className="size-1.75 shrink-0 rounded-full" style={{ backgroundColor: color }} />
      )}
      {icon}
      {children !== undefined && (
        <span dir="auto" className="truncate">
          {children}
        </span>
      )}
    </Element>
  );
}

interface RemovableChipProps {
  /** The accessible name of the cross, such as 'Remove the cycle filter'. */
  removeLabel: string;
  onRemove: () => void;
  children: ReactNode;
}

/** A 26 px toolbar chip with a cross, as for an active filter. Its children may be buttons. */
export function RemovableChip({
  removeLabel,
  onRemove,
  children,
}: RemovableChipProps): ReactElement {
  return (
    <span className="inline-flex h-6.5 max-w-full items-center gap-1 rounded-md border bg-raised ps-2 pe-0.5 text-sm whitespace-nowrap text-second">
      {children}
      <button
        type="button"
        aria-label={removeLabel}
        onClick={onRemove}
        className="flex size-5 shrink-0 items-center justify-center rounded-sm hover:bg-hover hover:text-main"
      >
        <X size={12} />
      </button>
    </span>
  );
}

import clsx from 'clsx';
import { Check, Minus } from 'lucide-react';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { useFieldControl } from './field';

type Checked = boolean | 'mixed';

/** Only the drawing of a checkbox, for rows that are themselves the control. */
export function CheckboxMark({ checked }: { checked: Checked }): ReactElement {
  const Mark = checked === 'mixed' ? Minus : Check;
  return (
    <span
      aria-hidden
      className={clsx(
        'flex size-3.5 shrink-0 items-center justify-center rounded-sm border',
        checked ? 'border-accent bg-accent text-on-accent' : 'border-third',
      )}
    >
      {checked && <Mark size={11} strokeWidth={3} />}
    </span>
  );
}

interface CheckboxProps extends Omit<ComponentProps<'button'>, 'children' | 'onChange'> {
  checked: Checked;
  onCheckedChange?: (checked: boolean) => void;
  /** Text beside the box. Without it, give an aria-label. */
  label?: ReactNode;
}

/** A checkbox with an optional label; `'mixed'` stands for a partly selected group. */
export function Checkbox({
  checked,
  onCheckedChange,
  label,
  className,
  onClick,
  ...props
}: CheckboxProps): ReactElement {
  const field = useFieldControl();
  return (
    <button
      type="button"
      role="checkbox"
      aria-checked={checked}
      {...field}
      {...props}
      onClick={(event) => {
        onClick?.(event);
        onCheckedChange?.(checked !== true);
      }}
      className={clsx(
        'inline-flex w-fit items-center gap-2 rounded-sm text-start disabled:opacity-50',
        className,
      )}
    >
      <CheckboxMark checked={checked} />
      {label}
    </button>
  );
}

import clsx from 'clsx';
import type { ComponentProps, KeyboardEvent, ReactElement } from 'react';
import { useFieldControl } from './field';
import { isComposing } from './keyboard';

/** The box shared by every form control. */
export const CONTROL_CLASS =
  'w-full min-w-0 rounded-md border bg-surface px-2.5 transition-colors hover:border-line-strong ' +
  'focus-visible:-outline-offset-1 disabled:opacity-50 [&[readonly]]:border-transparent [&[readonly]]:bg-hover ' +
  'aria-invalid:border-danger aria-invalid:outline-danger';

/** The same without a box, for controls that sit in a surface of their own. */
export const BARE_CONTROL_CLASS = 'w-full min-w-0 bg-transparent outline-none';

export interface InputProps extends ComponentProps<'input'> {
  /** No border, padding or height. */
  bare?: boolean;
}

/** A one-line text box, as wide as its parent. `onKeyDown` never sees an input method's keys. */
export function Input({ bare, className, onKeyDown, ...props }: InputProps): ReactElement {
  const field = useFieldControl();
  function handleKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    if (!isComposing(event)) {
      onKeyDown?.(event);
      return;
    }
    event.stopPropagation();
    // Safari would otherwise submit the form on the Enter that confirms a candidate.
    if (event.key === 'Enter' && !event.nativeEvent.isComposing) event.preventDefault();
  }
  return (
    <input
      dir="auto"
      {...field}
      {...props}
      onKeyDown={handleKeyDown}
      className={clsx(bare ? BARE_CONTROL_CLASS : [CONTROL_CLASS, 'h-8'], className)}
    />
  );
}

import clsx from 'clsx';
import { createContext, use, useId } from 'react';
import type { ReactElement, ReactNode } from 'react';

interface FieldControlProps {
  id?: string;
  'aria-describedby'?: string;
  'aria-invalid'?: boolean;
}

/** Ties a control to its label. Overlays reset it so their inputs do not take the field's id. */
export const FieldContext = createContext<FieldControlProps>({});

/** The id and aria attributes a control takes from the `Field` or `SettingsRow` around it. */
export function useFieldControl(): FieldControlProps {
  return use(FieldContext);
}

interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  error?: string | null;
  className?: string;
  children: ReactNode;
}

/** A label, hint and error around one Input, Textarea, Select, Switch, Checkbox or CopyField. */
export function Field({ label, hint, error, className, children }: FieldProps): ReactElement {
  const id = useId();
  const hintId = `${id}-hint`;
  const errorId = `${id}-error`;
  const control = {
    id,
    'aria-describedby': clsx(error && errorId, hint && hintId) || undefined,
    'aria-invalid': error ? true : undefined,
  };
  return (
    <div className={clsx('flex min-w-0 flex-col gap-1.5', className)}>
      <label htmlFor={id} className="text-sm font-medium">
        {label}
      </label>
      <FieldContext value={control}>{children}</FieldContext>
      {error && (
        <p id={errorId} role="alert" className="text-sm text-danger">
          {error}
        </p>
      )}
      {hint && (
        <p id={hintId} className="text-sm text-third">
          {hint}
        </p>
      )}
    </div>
  );
}

import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Field } from './field';
import { Input } from './input';

interface TextFieldProps extends Omit<ComponentProps<typeof Input>, 'onChange'> {
  label: string;
  hint?: ReactNode;
  error?: string;
  onChange(value: string): void;
}

/** An Input in its Field. An error takes the hint's place. */
export function TextField({
  label,
  hint,
  error,
  onChange,
  ...input
}: TextFieldProps): ReactElement {
  return (
    <Field label={label} hint={!error && hint} error={error}>
      <Input {...input} onChange={(event) => onChange(event.target.value)} />
    </Field>
  );
}

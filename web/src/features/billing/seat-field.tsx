import type { ReactElement } from 'react';
import { countOf } from '../../ui/count-of';
import { Field } from '../../ui/field';
import { Input } from '../../ui/input';

interface SeatFieldProps {
  value: string;
  onChange(value: string): void;
  taken: number;
  error?: string;
}

export function SeatField({ value, onChange, taken, error }: SeatFieldProps): ReactElement {
  return (
    <Field label="Seats" hint={`${countOf(taken, 'seat')} taken now.`} error={error}>
      <Input
        inputMode="numeric"
        className="max-w-28"
        value={value}
        onChange={(event) => onChange(event.target.value.replaceAll(/\D/g, '').slice(0, 6))}
      />
    </Field>
  );
}

import { LIMITS } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { Field } from '../../ui/field';
import { Input } from '../../ui/input';
import { Textarea } from '../../ui/textarea';

type Texts = Record<'name' | 'description', string>;

export function PlanTextFields(props: {
  values: Texts;
  errors: Partial<Texts>;
  onChange(changes: Partial<Texts>): void;
}): ReactElement {
  const { values, errors, onChange } = props;
  return (
    <>
      <Field label="Name" error={errors.name}>
        <Input
          maxLength={LIMITS.name}
          value={values.name}
          onChange={({ target }) => onChange({ name: target.value })}
        />
      </Field>
      <Field label="Description" error={errors.description}>
        <Textarea
          maxLength={LIMITS.summary}
          value={values.description}
          onChange={({ target }) => onChange({ description: target.value })}
        />
      </Field>
    </>
  );
}

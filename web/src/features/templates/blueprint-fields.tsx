import { blueprintSchema, type Blueprint } from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { Input } from '../../ui/input';
import { PropertyButtons } from '../issues/create/form-properties';
import type { FormValues } from '../issues/create/unsaved-forms';
import { useFormValues } from '../issues/create/use-form-values';
import { PROPERTY_NAMES, type Property } from '../issues/properties/properties';

const NAMES = PROPERTY_NAMES.filter((name) => name in blueprintSchema.shape);

interface BlueprintFieldsProps {
  projectId: string;
  blueprint: Blueprint;
  onChange: (blueprint: Blueprint) => void;
}

/** The properties that one issue of a template starts with. */
export function BlueprintFields({
  projectId,
  blueprint,
  onChange,
}: BlueprintFieldsProps): ReactElement {
  const values = useFormValues(projectId, blueprint);
  const [picking, setPicking] = useState<Property>();

  function keep(next: FormValues): void {
    const fields = [...NAMES, 'property_values' as const].map((name) => [name, next[name]]);
    onChange({ ...blueprint, ...Object.fromEntries(fields) });
  }

  return (
    <PropertyButtons
      project_id={projectId}
      names={NAMES}
      values={values}
      onValues={keep}
      picking={picking}
      onPicking={setPicking}
    >
      <label className="flex h-7 items-center gap-1 rounded-md border px-2 text-second focus-within:border-accent">
        Due after
        <Input
          bare
          inputMode="numeric"
          placeholder="–"
          maxLength={3}
          className="w-7! text-center text-main"
          value={blueprint.due_in_days ?? ''}
          onChange={({ target }) => {
            const digits = target.value.replaceAll(/\D/g, '');
            onChange({ ...blueprint, due_in_days: digits ? Number(digits) : null });
          }}
        />
        days
      </label>
    </PropertyButtons>
  );
}

import type { ConfigEntry } from '@slipway/shared-types';
import { useQueryClient } from '@tanstack/react-query';
import { useState, type ReactElement, type ReactNode } from 'react';
import { request } from '../../data/http';
import { useAnswer } from '../../data/use-answer';
import { useForm } from '../../data/use-form';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Field } from '../../ui/field';
import { Loaded } from '../../ui/loaded';
import { Select } from '../../ui/select';
import { SettingsSection } from '../../ui/settings-section';
import { TextField } from '../../ui/text-field';
import { toast } from '../../ui/toast';

const PATH = '/api/instances/configurations/';

export interface ConfigField {
  key: string;
  label: string;
  hint?: string;
  /** The first is what holds while nothing is set. */
  options?: { value: string; label: string }[];
}

interface ConfigFormProps {
  title: string;
  description?: string;
  fields: ConfigField[];
  children?: ReactNode;
}

export function ConfigForm({
  title,
  description,
  fields,
  children,
}: ConfigFormProps): ReactElement {
  const config = useAnswer<ConfigEntry[]>(PATH);
  const queries = useQueryClient();
  const [patch, setPatch] = useState<Record<string, string>>({});
  const form = useForm(
    fields.map(({ key }) => key),
    async () => {
      queries.setQueryData([PATH], await request('PATCH', PATH, patch));
      setPatch({});
      toast({ kind: 'success', message: `${title} saved` });
      await queries.invalidateQueries({ queryKey: ['instance'] });
    },
  );

  function control(
    { key, label, options, ...field }: ConfigField,
    entry?: ConfigEntry,
  ): ReactElement {
    const disabled = entry?.is_from_environment;
    const isHidden = entry?.is_secret && entry.is_set && !(key in patch);
    const hint = disabled ? `Set by ${key} in the environment.` : field.hint;
    const value = patch[key] ?? entry?.value ?? '';
    const onChange = (typed: string): void => setPatch({ ...patch, [key]: typed });
    const words = { label, hint, error: form.errors[key] };
    if (options) {
      return (
        <Field key={key} {...words}>
          <Select
            {...{ label, options, disabled, onChange }}
            value={value || (options[0]?.value ?? '')}
          />
        </Field>
      );
    }
    const remove = (
      <button type="button" className="underline" onClick={() => onChange('')}>
        Remove it
      </button>
    );
    return (
      <TextField
        key={key}
        {...{ ...words, disabled, value, onChange }}
        hint={isHidden && !disabled ? <>Type to replace the stored one. {remove}</> : hint}
        placeholder={isHidden ? 'Stored, and not shown again' : undefined}
        autoComplete="off"
        spellCheck={false}
      />
    );
  }

  return (
    <SettingsSection title={title} description={description}>
      <Loaded query={config}>
        {(entries) => (
          <form aria-label={title} onSubmit={form.onSubmit} className="flex flex-col gap-4 p-4">
            <div className="grid gap-4 sm:grid-cols-2">
              {fields.map((field) =>
                control(
                  field,
                  entries.find(({ key }) => key === field.key),
                ),
              )}
            </div>
            {children}
            {form.error && <Banner kind="error">{form.error}</Banner>}
            <Button
              type="submit"
              variant="primary"
              className="self-end"
              busy={form.isBusy}
              disabled={Object.keys(patch).length === 0}
            >
              Save
            </Button>
          </form>
        )}
      </Loaded>
    </SettingsSection>
  );
}

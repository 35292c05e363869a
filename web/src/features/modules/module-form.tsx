import { callOf, createModule, newId, updateModule, type Module } from '@slipway/shared-types';
import { useNavigate } from '@tanstack/react-router';
import { useState, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useForm } from '../../data/use-form';
import { usePerform } from '../../data/use-perform';
import { FormFooter } from '../../ui/form-dialog';
import type { PlanFormProps } from '../planning/plan-dialogs';
import { PlanTextFields } from '../planning/plan-text-fields';
import { MODULES } from './module-kit';
import { ModuleProperty, PROPERTY_NAMES } from './module-property';
import type { ModuleValues } from './use-module-actions';

type Values = ModuleValues & Pick<Module, 'name' | 'description'>;

const BLANK: Values = {
  name: '',
  description: '',
  status: 'planned',
  lead_id: null,
  member_ids: [],
  start_date: null,
  target_date: null,
};

export function ModuleForm({ projectId, plan, onClose }: PlanFormProps<Module>): ReactElement {
  const { slug } = useSession();
  const { submit } = usePerform();
  const navigate = useNavigate();
  // Only what is typed is sent, so that another person's change to the rest is kept.
  const [typed, setTyped] = useState<Partial<Values>>({});
  const values = { ...(plan ?? BLANK), ...typed, project_id: projectId };
  const set = (changes: Partial<Values>): void => setTyped({ ...typed, ...changes });

  const form = useForm(['name', 'description'], () => {
    const id = plan?.id ?? newId();
    const call = plan
      ? callOf(updateModule, { id, patch: typed })
      : callOf(createModule, { ...values, id });
    submit(call, { label: `Module “${values.name.trim()}” ${plan ? 'changed' : 'created'}` });
    if (!plan) void navigate(MODULES.link(slug, { id, project_id: projectId }));
    onClose();
  });

  return (
    <form onSubmit={form.onSubmit} className="flex flex-col gap-4">
      <PlanTextFields values={values} errors={form.errors} onChange={set} />
      <div className="flex flex-wrap gap-1.5">
        {PROPERTY_NAMES.map((name) => (
          <ModuleProperty key={name} name={name} module={values} onEdit={set} look="form" />
        ))}
      </div>
      <FormFooter form={form} action={plan ? 'Save module' : 'Create module'} onClose={onClose} />
    </form>
  );
}

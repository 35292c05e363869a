import {
  callOf,
  createRule,
  invalidField,
  LIMITS,
  newId,
  RULE_EVENTS,
  tidyFilter,
  updateRule,
  type IssueFilter,
  type Rule,
  type RuleAction,
  type RuleEvent,
} from '@slipway/shared-types';
import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useForm } from '../../data/use-form';
import { usePerform } from '../../data/use-perform';
import { Button } from '../../ui/button';
import { Field } from '../../ui/field';
import { FormDialog } from '../../ui/form-dialog';
import { Select } from '../../ui/select';
import { TextField } from '../../ui/text-field';
import { FilterBar } from '../issues/filters/filter-bar';
import { useFilterWords } from '../issues/filters/use-filter-words';
import { actionName, ActionRow, ruleFieldsOf } from './action-row';

const EVENTS = Object.entries(RULE_EVENTS).map(([value, label]) => ({
  value: value as RuleEvent,
  label,
}));
const FIRST_ACTION: RuleAction = { action: 'add', field: 'assignee_ids', values: [] };
const LEGEND = 'mb-1.5 text-sm font-medium';

interface RuleDialogProps {
  projectId: string;
  /** Without one, a rule is added. */
  rule?: Rule;
  onClose: () => void;
}

export function RuleDialog({ projectId, rule, onClose }: RuleDialogProps): ReactElement {
  const { submit } = usePerform();
  const words = useFilterWords([projectId]);
  const [name, setName] = useState(rule?.name ?? '');
  const [event, setEvent] = useState(rule?.event ?? 'matches');
  const [watched_field, setWatched] = useState(rule?.watched_field ?? null);
  const [filter, setFilter] = useState<IssueFilter>(rule?.filter ?? {});
  const [actions, setActions] = useState(rule?.actions ?? [FIRST_ACTION]);

  const form = useForm(['name'], () => {
    const lacking = actions.find(
      ({ action, field, values }) =>
        field && values.length === 0 && (action !== 'set' || !words.fields.of(field).canBeEmpty),
    );
    if (lacking)
      throw invalidField('actions', `Choose a value for “${actionName(lacking, words)}”.`);
    const patch = { name, event, watched_field, filter, actions };
    const call = rule
      ? callOf(updateRule, { id: rule.id, patch })
      : callOf(createRule, { id: newId(), project_id: projectId, ...patch });
    submit(call, { label: `Rule “${name}” saved` });
    onClose();
  });

  const watchable = ruleFieldsOf(words).map((value) => ({
    value,
    label: words.fields.of(value).label,
  }));
  const filtering = {
    filter,
    setFilter: (next: IssueFilter) => setFilter(tidyFilter(next)),
    query: { project_ids: [projectId] },
  };
  return (
    <FormDialog
      size="lg"
      title={rule ? 'Edit rule' : 'New rule'}
      action="Save rule"
      {...{ form, onClose }}
    >
      <TextField
        label="Name"
        maxLength={LIMITS.name}
        error={form.errors.name}
        value={name}
        onChange={setName}
      />
      <div className="flex gap-4 *:min-w-0 *:flex-1 max-sm:flex-col">
        <Field label="When">
          <Select label="When" options={EVENTS} value={event} onChange={setEvent} />
        </Field>
        {event === 'changed' && (
          <Field label="In the field">
            <Select
              label="In the field"
              options={[{ value: null, label: 'Any' }, ...watchable]}
              value={watched_field}
              onChange={setWatched}
            />
          </Field>
        )}
      </div>
      <fieldset className="min-w-0">
        <legend className={LEGEND}>If it matches</legend>
        <div className="relative flex rounded-md border p-1">
          <FilterBar options={filtering} />
        </div>
      </fieldset>
      <fieldset className="min-w-0">
        <legend className={LEGEND}>Then</legend>
        <ul className="flex flex-col gap-1.5">
          {actions.map((action, at) => (
            <ActionRow
              key={at}
              action={action}
              words={words}
              onChange={(next) => setActions(actions.with(at, next))}
              onRemove={actions.length > 1 ? () => setActions(actions.toSpliced(at, 1)) : undefined}
            />
          ))}
        </ul>
        <Button
          variant="ghost"
          size="sm"
          icon={<Plus />}
          className="mt-1.5"
          onClick={() => setActions([...actions, FIRST_ACTION])}
        >
          Add a change
        </Button>
      </fieldset>
    </FormDialog>
  );
}

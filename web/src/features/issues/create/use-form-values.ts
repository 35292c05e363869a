import { fittingTyping, Issue, State, type IssueFilter } from '@slipway/shared-types';
import { useSession } from '../../../data/session-context';
import { useRow, useRows } from '../../../data/use-rows';
import { useFieldChoices, type ChoiceField } from '../properties/use-field-choices';
import { presetValues } from './preset-values';
import type { FormValues } from './unsaved-forms';

/** The chosen values over the presets, less any that the project does not have, or has no longer. */
export function useFormValues(
  project_id: string,
  chosen: Partial<FormValues>,
  filter: IssueFilter = {},
): FormValues {
  const { client } = useSession();
  const choices = useFieldChoices(project_id);
  const [defaultState] = useRows(State, { project_id, default: true });
  const parent = useRow(Issue, chosen.parent_id);
  const preset = presetValues(filter, choices, { rows: client.replica, project_id });
  const wanted = { ...preset, ...chosen };
  const property_values = { ...preset.property_values, ...chosen.property_values };
  const typed = { project_id, type_id: wanted.type_id ?? null, property_values };
  const offered = (field: ChoiceField, ids: string[] = []): string[] =>
    ids.filter((id) => choices[field].assignable.some(({ value }) => value === id));

  return {
    priority: 'none',
    start_date: null,
    target_date: null,
    ...wanted,
    ...fittingTyping(client.replica, typed),
    state_id: offered('state_id', [wanted.state_id ?? ''])[0] ?? defaultState?.id ?? '',
    assignee_ids: offered('assignee_ids', wanted.assignee_ids),
    label_ids: offered('label_ids', wanted.label_ids),
    cycle_id: offered('cycle_id', [wanted.cycle_id ?? ''])[0] ?? null,
    module_ids: offered('module_ids', wanted.module_ids),
    estimate_point: offered('estimate_point', [wanted.estimate_point ?? ''])[0] ?? null,
    parent_id: parent?.project_id === project_id ? parent.id : null,
  };
}

import { Issue, State, type IssueFilter } from '@slipway/shared-types';
import { useSession } from '../../../data/session-context';
import { useRow, useRows } from '../../../data/use-rows';
import { useFieldChoices } from '../properties/use-field-choices';
import { presetValues } from './preset-values';
import type { FormValues } from './unsaved-forms';

/** The chosen values over the presets, less any that the project does not have, or has no longer. */
export function useFormValues(
  project_id: string,
  chosen: Partial<FormValues>,
  filter: IssueFilter = {},
): FormValues {
  const { client, userId } = useSession();
  const choices = useFieldChoices(project_id);
  const [defaultState] = useRows(State, { project_id, default: true });
  const parent = useRow(Issue, chosen.parent_id);
  const wanted = {
    ...presetValues(filter, choices, { rows: client.replica, project_id, userId }),
    ...chosen,
  };
  const offered = (field: keyof typeof choices, ids: string[] = []): string[] =>
    ids.filter((id) => choices[field].offered.some(({ value }) => value === id));

  return {
    priority: 'none',
    start_date: null,
    target_date: null,
    ...wanted,
    state_id: offered('state_id', [wanted.state_id ?? ''])[0] ?? defaultState?.id ?? '',
    assignee_ids: offered('assignee_ids', wanted.assignee_ids),
    label_ids: offered('label_ids', wanted.label_ids),
    parent_id: parent?.project_id === project_id ? parent.id : null,
  };
}

import { can, type Issue } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { useRights } from '../../../data/use-rows';
import { PickerList } from '../../../ui/picker-list';
import { useActiveProjects } from '../../projects/use-projects';
import { useIssueActions } from '../use-issue-actions';
import { useFieldChoices } from './use-field-choices';

interface TransferPanelProps {
  issues: readonly Issue[];
  onDone: () => void;
}

/** Picks the project that issues move to. */
export function TransferPanel({ issues, onDone }: TransferPanelProps): ReactElement {
  const rights = useRights();
  const actions = useIssueActions();
  const targets = useActiveProjects()
    .map(({ id }) => id)
    .filter(
      (id) => can.editProjectWork(rights, id) && issues.some((issue) => issue.project_id !== id),
    );
  const { offered } = useFieldChoices(targets).project_id;
  return (
    <PickerList
      label="Project"
      searchPlaceholder="Move to project…"
      emptyText={offered.length === 0 ? 'You are a member of no other project.' : undefined}
      options={offered}
      value={undefined}
      onChange={(projectId) => actions.transfer(issues, projectId)}
      onDone={onDone}
    />
  );
}

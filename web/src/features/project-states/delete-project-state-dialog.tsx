import { callOf, deleteProjectState, type ProjectState } from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { usePerform } from '../../data/use-perform';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { countOf } from '../../ui/count-of';
import { Field } from '../../ui/field';
import { Select } from '../../ui/select';
import { projectStateChoices } from './project-state-icon';
import { useProjectStates } from './use-project-states';

interface DeleteProjectStateDialogProps {
  state: ProjectState;
  projectCount: number;
  onClose(): void;
}

export function DeleteProjectStateDialog({
  state,
  projectCount,
  onClose,
}: DeleteProjectStateDialogProps): ReactElement {
  const { submit } = usePerform();
  const others = useProjectStates().filter(({ id }) => id !== state.id);
  const nearest =
    others.find((other) => other.group === state.group) ?? others.find((other) => other.default);
  const [moveTo, setMoveTo] = useState(nearest?.id);

  function remove(): void {
    const call = callOf(deleteProjectState, { id: state.id, move_to: moveTo });
    submit(call, { label: `State “${state.name}” deleted`, announce: true });
  }

  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      title={`Delete “${state.name}”?`}
      consequence={`Its ${countOf(projectCount, 'project')} will move to another state.`}
      confirmLabel="Move projects and delete"
      onConfirm={remove}
    >
      <Field label="Move its projects to">
        <Select
          label="State"
          value={moveTo}
          onChange={setMoveTo}
          options={projectStateChoices(others)}
        />
      </Field>
    </ConfirmDialog>
  );
}

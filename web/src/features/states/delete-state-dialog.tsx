import { callOf, deleteState, SWEEP_STEP, type State } from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { usePerform } from '../../data/use-perform';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { countOf } from '../../ui/count-of';
import { Field } from '../../ui/field';
import { Select } from '../../ui/select';
import { StateIcon } from './state-icon';

interface DeleteStateDialogProps {
  state: State;
  others: State[];
  issueCount: number | undefined;
  onClose: () => void;
}

export function DeleteStateDialog({
  state,
  others,
  issueCount,
  onClose,
}: DeleteStateDialogProps): ReactElement {
  const { submit } = usePerform();
  const nearest =
    others.find((other) => other.group === state.group) ?? others.find((other) => other.default);
  const [moveTo, setMoveTo] = useState(nearest?.id);
  const issues = issueCount === undefined ? 'issues' : countOf(issueCount, 'issue');
  const isUndoable = issueCount !== undefined && issueCount < SWEEP_STEP;

  function remove(): void {
    const call = callOf(deleteState, { id: state.id, move_to: moveTo });
    submit(call, { label: `State “${state.name}” deleted`, announce: true });
  }

  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      title={`Delete “${state.name}”?`}
      consequence={`Its ${issues} will move to another state.${isUndoable ? '' : ' This cannot be undone.'}`}
      confirmLabel="Move issues and delete"
      onConfirm={remove}
    >
      <Field label="Move its issues to">
        <Select
          label="State"
          value={moveTo}
          onChange={setMoveTo}
          options={others.map((other) => ({
            value: other.id,
            label: other.name,
            icon: <StateIcon state={other} />,
          }))}
        />
      </Field>
    </ConfirmDialog>
  );
}

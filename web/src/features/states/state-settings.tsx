import {
  callOf,
  can,
  compareStates,
  createState,
  deleteState,
  newId,
  State,
  STATE_GROUPS,
  stateGroup,
  updateState,
  type StateGroup,
} from '@slipway/shared-types';
import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { usePerform } from '../../data/use-perform';
import { useRights, useRows } from '../../data/use-rows';
import { IconButton } from '../../ui/icon-button';
import { SettingsSection } from '../../ui/settings-section';
import { useCurrentProject } from '../projects/use-current-project';
import { DeleteStateDialog } from './delete-state-dialog';
import { NewNameForm } from './new-name-form';
import { StateRow } from './state-row';
import { useIssueCounts } from './use-issue-counts';

const SEQUENCE_STEP = 10_000;

export function StateSettings(): ReactElement {
  const { id: project_id } = useCurrentProject();
  const canEdit = can.editProjectWork(useRights(), project_id);
  const { perform, submit } = usePerform();
  const states = useRows(State, { project_id, replaced_by: null }).toSorted(compareStates);
  const countOf = useIssueCounts(project_id, 'state_id');
  const [addingTo, setAddingTo] = useState<StateGroup>();
  const [deletingId, setDeletingId] = useState<string>();
  const deleting = states.find(({ id }) => id === deletingId);

  function add(group: StateGroup, fields: { name: string; color: string }): void {
    const call = callOf(createState, { id: newId(), project_id, group, ...fields });
    submit(call, { label: `State “${fields.name}” added` });
  }

  /** Numbers the whole group afresh, because neighbours may tie and leave no room between them. */
  function move(siblings: State[], from: number, to: number): void {
    const state = siblings[from];
    if (!state || from === to) return;
    const calls = siblings
      .toSpliced(from, 1)
      .toSpliced(to, 0, state)
      .flatMap(({ id, sequence: before }, index) => {
        const sequence = (index + 1) * SEQUENCE_STEP;
        return sequence === before ? [] : callOf(updateState, { id, patch: { sequence } });
      });
    perform(calls, { label: `State “${state.name}” moved` });
  }

  function remove({ id, name }: State): void {
    if (countOf(id) !== 0) return setDeletingId(id);
    perform(callOf(deleteState, { id }), { label: `State “${name}” deleted`, announce: true });
  }

  function groupSection(group: StateGroup): ReactElement {
    const { name, color } = STATE_GROUPS[group];
    const siblings = states.filter((state) => state.group === group);
    return (
      <div
        key={group}
        role="group"
        aria-label={name}
        className="overflow-hidden first:rounded-t-lg last:rounded-b-lg"
      >
        <div className="flex h-8 items-center justify-between bg-app ps-4 pe-2">
          <h3 className="text-sm font-semibold text-second">{name}</h3>
          {canEdit && (
            <IconButton label={`Add a state to ${name}`} onClick={() => setAddingTo(group)}>
              <Plus />
            </IconButton>
          )}
        </div>
        <ul>
          {siblings.map((state, index) => (
            <StateRow
              key={state.id}
              state={state}
              index={index}
              isLast={index === siblings.length - 1}
              issueCount={countOf(state.id)}
              canEdit={canEdit}
              onMove={(from, to) => move(siblings, from, to)}
              onDelete={() => remove(state)}
            />
          ))}
        </ul>
        {canEdit && addingTo === group ? (
          <NewNameForm
            noun="state"
            initialColor={color}
            onAdd={(fields) => add(group, fields)}
            onClose={() => setAddingTo(undefined)}
          />
        ) : (
          siblings.length === 0 && <p className="px-4 py-2.5 text-third">No states</p>
        )}
      </div>
    );
  }

  return (
    <>
      <SettingsSection
        title="States"
        description="The steps that an issue goes through. New issues start in the default state."
      >
        {stateGroup.options.map(groupSection)}
      </SettingsSection>
      {deleting && (
        <DeleteStateDialog
          state={deleting}
          others={states.filter((state) => state !== deleting)}
          issueCount={countOf(deleting.id)}
          onClose={() => setDeletingId(undefined)}
        />
      )}
    </>
  );
}

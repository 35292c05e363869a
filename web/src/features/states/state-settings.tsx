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
import { useState, type ReactElement } from 'react';
import { usePerform } from '../../data/use-perform';
import { useRights, useRows } from '../../data/use-rows';
import { countOf as counted } from '../../ui/count-of';
import { SettingsSection } from '../../ui/settings-section';
import { useCurrentProject } from '../projects/use-current-project';
import { DeleteStateDialog } from './delete-state-dialog';
import { StateGroupSection } from './state-group-section';
import { StateIcon } from './state-icon';
import { StateRow } from './state-row';
import { useIssueCounts } from './use-issue-counts';

const SEQUENCE_STEP = 10_000;

const usageOf = (issueCount?: number): string => (issueCount ? counted(issueCount, 'issue') : '');

export function StateSettings(): ReactElement {
  const { id: project_id } = useCurrentProject();
  const canEdit = can.editProjectWork(useRights(), project_id);
  const { perform, submit } = usePerform();
  const states = useRows(State, { project_id, replaced_by: null }).toSorted(compareStates);
  const countOf = useIssueCounts(project_id, 'state_id');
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
    const siblings = states.filter((state) => state.group === group);
    return (
      <StateGroupSection
        key={group}
        {...STATE_GROUPS[group]}
        canEdit={canEdit}
        onAdd={(fields) => add(group, fields)}
      >
        {siblings.map((state, index) => (
          <StateRow
            key={state.id}
            state={state}
            icon={<StateIcon state={state} />}
            index={index}
            isLast={index === siblings.length - 1}
            usage={usageOf(countOf(state.id))}
            canEdit={canEdit}
            callToEdit={(patch) => callOf(updateState, { id: state.id, patch })}
            onMove={(from, to) => move(siblings, from, to)}
            onDelete={() => remove(state)}
          />
        ))}
      </StateGroupSection>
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

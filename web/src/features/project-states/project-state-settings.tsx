import {
  callOf,
  createProjectState,
  deleteProjectState,
  newId,
  Project,
  PROJECT_STATE_GROUPS,
  PROJECT_STATE_STEP,
  projectStateGroup,
  updateProjectState,
  updateWorkspace,
  type ProjectState,
  type ProjectStateGroup,
} from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { usePerform } from '../../data/use-perform';
import { useRows } from '../../data/use-rows';
import { countOf } from '../../ui/count-of';
import { SettingsRow, SettingsSection } from '../../ui/settings-section';
import { Switch } from '../../ui/switch';
import { StateGroupSection } from '../states/state-group-section';
import { StateRow } from '../states/state-row';
import { useCurrentWorkspace } from '../workspaces/use-current-workspace';
import { DeleteProjectStateDialog } from './delete-project-state-dialog';
import { ProjectStateIcon } from './project-state-icon';
import { useProjectStates } from './use-project-states';

export function ProjectStateSettings(): ReactElement {
  const workspace = useCurrentWorkspace();
  const { perform, submit } = usePerform();
  const states = useProjectStates();
  const projects = useRows(Project);
  const [deletingId, setDeletingId] = useState<string>();
  const deleting = states.find(({ id }) => id === deletingId);
  const countIn = ({ id }: ProjectState): number =>
    projects.filter(({ state_id }) => state_id === id).length;

  function setOn(isOn: boolean): void {
    const call = callOf(updateWorkspace, {
      id: workspace.id,
      patch: { is_project_grouping_enabled: isOn },
    });
    perform(call, { label: `Project states switched ${isOn ? 'on' : 'off'}` });
  }

  function add(group: ProjectStateGroup, fields: { name: string; color: string }): void {
    const call = callOf(createProjectState, { id: newId(), group, ...fields });
    submit(call, { label: `State “${fields.name}” added` });
  }

  function move(siblings: ProjectState[], from: number, to: number): void {
    const state = siblings[from];
    if (!state || from === to) return;
    const calls = siblings
      .toSpliced(from, 1)
      .toSpliced(to, 0, state)
      .map(({ id }, index) =>
        callOf(updateProjectState, { id, patch: { sequence: (index + 1) * PROJECT_STATE_STEP } }),
      );
    perform(calls, { label: `State “${state.name}” moved` });
  }

  function remove(state: ProjectState): void {
    if (countIn(state) > 0) return setDeletingId(state.id);
    const label = `State “${state.name}” deleted`;
    perform(callOf(deleteProjectState, { id: state.id }), { label, announce: true });
  }

  function groupSection(group: ProjectStateGroup): ReactElement {
    const siblings = states.filter((state) => state.group === group);
    return (
      <StateGroupSection
        key={group}
        {...PROJECT_STATE_GROUPS[group]}
        canEdit
        onAdd={(fields) => add(group, fields)}
      >
        {siblings.map((state, index) => (
          <StateRow
            key={state.id}
            canEdit
            state={state}
            icon={<ProjectStateIcon state={state} />}
            index={index}
            isLast={index === siblings.length - 1}
            usage={countIn(state) > 0 ? countOf(countIn(state), 'project') : ''}
            callToEdit={(patch) => callOf(updateProjectState, { id: state.id, patch })}
            onMove={(from, to) => move(siblings, from, to)}
            onDelete={() => remove(state)}
          />
        ))}
      </StateGroupSection>
    );
  }

  return (
    <>
      <SettingsSection title="Project states">
        <SettingsRow
          label="Give projects a state"
          description="Follow each project from draft to completion. Switching this off deletes nothing."
        >
          <Switch checked={workspace.is_project_grouping_enabled} onCheckedChange={setOn} />
        </SettingsRow>
      </SettingsSection>
      {states.length > 0 && (
        <SettingsSection title="States" description="New projects start in the default state.">
          {projectStateGroup.options.map(groupSection)}
        </SettingsSection>
      )}
      {deleting && (
        <DeleteProjectStateDialog
          state={deleting}
          projectCount={countIn(deleting)}
          onClose={() => setDeletingId(undefined)}
        />
      )}
    </>
  );
}

import {
  callOf,
  compareStates,
  isClosedGroup,
  State,
  updateProject,
  type Project,
} from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { usePerform } from '../../data/use-perform';
import { useRows } from '../../data/use-rows';
import { countOf } from '../../ui/count-of';
import { Select } from '../../ui/select';
import { SettingsRow, SettingsSection } from '../../ui/settings-section';
import { StateIcon } from '../states/state-icon';

const MONTHS = [0, 1, 2, 3, 6, 9, 12, 24];

export function IdleSettings({ project }: { project: Project }): ReactElement {
  const { perform } = usePerform();
  const closed = useRows(State, { project_id: project.id, replaced_by: null })
    .filter((state) => isClosedGroup(state.group))
    .sort(compareStates);
  const usual =
    closed.find(({ id }) => id === project.default_state) ??
    closed.find(({ group }) => group === 'cancelled');

  function change(patch: Partial<Project>): void {
    perform(callOf(updateProject, { id: project.id, patch }), { label: 'Automation changed' });
  }
  const months = (field: 'archive_in' | 'close_in', label: string): ReactElement => (
    <Select
      label={label}
      options={[...new Set([...MONTHS, project[field]])].map((value) => ({
        value,
        label: value ? `After ${countOf(value, 'month')}` : 'Never',
      }))}
      value={project[field]}
      onChange={(value) => change({ [field]: value })}
    />
  );

  return (
    <SettingsSection
      title="Idle issues"
      description="An issue is idle while nobody changes it or comments on it. One in a current or upcoming cycle is left alone."
    >
      <SettingsRow
        label="Auto-archive"
        description="Archive completed and cancelled issues that are idle."
      >
        {months('archive_in', 'Auto-archive')}
      </SettingsRow>
      <SettingsRow
        label="Auto-close"
        description="Close open issues that are idle, unless they are not yet due."
      >
        {months('close_in', 'Auto-close')}
      </SettingsRow>
      {project.close_in > 0 && (
        <SettingsRow label="Close them as">
          <Select
            label="Close them as"
            options={closed.map((state) => ({
              value: state.id,
              label: state.name,
              icon: <StateIcon state={state} />,
            }))}
            value={(usual ?? closed[0])?.id}
            onChange={(default_state) => change({ default_state })}
          />
        </SettingsRow>
      )}
    </SettingsSection>
  );
}

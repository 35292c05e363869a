import { callOf, can, Member, updateProject, type Project } from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { useForm } from '../../data/use-form';
import { usePerform } from '../../data/use-perform';
import { useRights, useRows } from '../../data/use-rows';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import type { PickerOption } from '../../ui/picker';
import { Select } from '../../ui/select';
import { SettingsRow, SettingsSection } from '../../ui/settings-section';
import { Switch } from '../../ui/switch';
import { memberChoices } from '../members/member-choices';
import { ProjectDangerZone } from './project-danger-zone';
import { PROJECT_TEXT_FIELDS, ProjectFields, type ProjectDetails } from './project-fields';
import { useCurrentProject } from './use-current-project';

type Preferences = Partial<Pick<Project, 'project_lead' | 'timezone' | 'page_view'>>;

function zoneOptions(current: string): PickerOption[] {
  const zones = new Set(['UTC', current, ...Intl.supportedValuesOf('timeZone')]);
  return Array.from(zones, (zone) => ({ value: zone, label: zone.replaceAll('_', ' ') }));
}

export function ProjectGeneral(): ReactElement {
  const project = useCurrentProject();
  const canManage = can.manageProject(useRights(), project.id);
  const members = useRows(Member, { is_active: true });
  const { submit, perform } = usePerform();
  // Only what was typed is sent, so that someone else's change to another field survives.
  const [patch, setPatch] = useState<Partial<ProjectDetails>>({});

  const form = useForm(PROJECT_TEXT_FIELDS, () => {
    const call = callOf(updateProject, { id: project.id, patch });
    submit(call, { label: 'Project updated', announce: true });
    setPatch({});
  });

  function change(preferences: Preferences, label: string): void {
    perform(callOf(updateProject, { id: project.id, patch: preferences }), { label });
  }

  return (
    <>
      <SettingsSection
        title="Project"
        description={!canManage && 'Only admins of this project can change these.'}
      >
        <form onSubmit={form.onSubmit} className="flex flex-col gap-4 p-4">
          <ProjectFields
            readOnly={!canManage}
            values={{ ...project, ...patch }}
            errors={form.errors}
            onChange={(changed) => setPatch({ ...patch, ...changed })}
          />
          {form.error && <Banner kind="error">{form.error}</Banner>}
          {canManage && (
            <Button
              type="submit"
              variant="primary"
              className="self-end"
              disabled={Object.keys(patch).length === 0}
            >
              Save changes
            </Button>
          )}
        </form>
      </SettingsSection>

      <SettingsSection title="Preferences">
        <SettingsRow label="Lead" description="Who to ask about this project.">
          <Select<string | null>
            label="Lead"
            placeholder="No lead"
            disabled={!canManage}
            options={[{ value: null, label: 'No lead' }, ...memberChoices(members)]}
            value={project.project_lead}
            onChange={(project_lead) => change({ project_lead }, 'Lead changed')}
          />
        </SettingsRow>
        <SettingsRow label="Time zone" description="Where this project’s days begin and end.">
          <Select
            label="Time zone"
            disabled={!canManage}
            options={zoneOptions(project.timezone)}
            value={project.timezone}
            onChange={(timezone) => change({ timezone }, 'Time zone changed')}
          />
        </SettingsRow>
        <SettingsRow label="Pages" description="Switching them off deletes none.">
          <Switch
            disabled={!canManage}
            checked={project.page_view}
            onCheckedChange={(page_view) =>
              change({ page_view }, `Pages switched ${page_view ? 'on' : 'off'}`)
            }
          />
        </SettingsRow>
      </SettingsSection>

      <ProjectDangerZone />
    </>
  );
}

import { callOf, updateProject } from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { useForm } from '../../data/use-form';
import { usePerform } from '../../data/use-perform';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Select } from '../../ui/select';
import { SettingsRow, SettingsSection } from '../../ui/settings-section';
import { ProjectBanner } from './project-banner';
import { ProjectDangerZone } from './project-danger-zone';
import { PROJECT_TEXT_FIELDS, ProjectFields, type ProjectDetails } from './project-fields';
import { ProjectProperties } from './project-property';
import { useCurrentProject } from './use-current-project';
import { useProjectEdit } from './use-project-edit';
import { timeZoneOptions } from '../../ui/locale';

export function ProjectGeneral(): ReactElement {
  const project = useCurrentProject();
  const onEdit = useProjectEdit()(project);
  const canManage = onEdit !== undefined;
  const { submit } = usePerform();
  // Only what was typed is sent, so that someone else's change to another field survives.
  const [patch, setPatch] = useState<Partial<ProjectDetails>>({});

  const form = useForm(PROJECT_TEXT_FIELDS, () => {
    const call = callOf(updateProject, { id: project.id, patch });
    submit(call, { label: 'Project updated', announce: true });
    setPatch({});
  });

  return (
    <>
      <SettingsSection
        title="Project"
        description={!canManage && 'Only admins of this project can change these.'}
      >
        <div>
          <ProjectBanner project={project} onEdit={onEdit} className="h-28 rounded-t-[7px]" />
          <div className="p-3">
            <ProjectProperties project={project} onEdit={onEdit} look="form" />
          </div>
        </div>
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
        <SettingsRow label="Time zone" description="Where this project’s days begin and end.">
          <Select
            label="Time zone"
            disabled={!canManage}
            options={timeZoneOptions(project.timezone)}
            value={project.timezone}
            onChange={(timezone) => onEdit?.({ timezone }, 'Time zone')}
          />
        </SettingsRow>
      </SettingsSection>

      <ProjectDangerZone />
    </>
  );
}

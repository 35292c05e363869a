import { EXPORT_DAYS, Project, View, viewName, type ExportFormat } from '@slipway/shared-types';
import { Building2, Layers } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useForm } from '../../data/use-form';
import { useRights, useRows } from '../../data/use-rows';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Loaded } from '../../ui/loaded';
import { Select } from '../../ui/select';
import { SettingsRow, SettingsSection } from '../../ui/settings-section';
import { ProjectIcon } from '../projects/project-icon';
import { ExportList } from './export-list';
import { FORMAT_HINTS, FormatChoice } from './format-choice';
import { useExports, type ExportSubject } from './use-exports';

const WORKSPACE = 'workspace';

export function ExportSettings(): ReactElement {
  const { jobs, start } = useExports();
  const rights = useRights();
  const projects = useRows(Project).filter(({ id }) => rights.projects.has(id));
  const views = useRows(View);
  const [chosen, setChosen] = useState(WORKSPACE);
  const [format, setFormat] = useState<ExportFormat>('csv');
  const options = [
    { value: WORKSPACE, label: 'All my projects', icon: <Building2 /> },
    ...projects.map((project) => ({
      value: project.id,
      label: project.name,
      icon: <ProjectIcon project={project} />,
    })),
    ...views.map((view) => {
      const project = projects.find(({ id }) => id === view.project_id);
      return {
        value: view.id,
        label: viewName(view) + (project ? ` (${project.name})` : ''),
        icon: <Layers />,
      };
    }),
  ];

  function subject(): ExportSubject {
    if (chosen === WORKSPACE) return {};
    return views.some(({ id }) => id === chosen) ? { view_id: chosen } : { project: [chosen] };
  }
  const form = useForm([], () => start(subject(), format));

  return (
    <div className="flex flex-col gap-8">
      <SettingsSection
        title="Export issues"
        description="An export holds what you can read, and is entered in the audit log."
      >
        <SettingsRow label="What to export" description="The workspace, a project or a view.">
          <Select<string>
            label="What to export"
            options={options}
            value={chosen}
            onChange={setChosen}
          />
        </SettingsRow>
        <SettingsRow label="Format" description={FORMAT_HINTS[format]}>
          <FormatChoice value={format} onChange={setFormat} />
        </SettingsRow>
        <div className="flex flex-col items-end gap-3 px-4 py-3">
          {form.error && (
            <Banner kind="error" className="w-full">
              {form.error}
            </Banner>
          )}
          <Button variant="primary" busy={form.isBusy} onClick={form.onSubmit}>
            Export
          </Button>
        </div>
      </SettingsSection>
      <SettingsSection title="Your exports" description={`Files are kept for ${EXPORT_DAYS} days.`}>
        <Loaded query={jobs}>
          {(list) =>
            list.length > 0 ? (
              <ExportList jobs={list} />
            ) : (
              <p className="px-4 py-6 text-center text-third">No exports yet. Start one above.</p>
            )
          }
        </Loaded>
      </SettingsSection>
    </div>
  );
}

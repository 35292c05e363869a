import {
  callOf,
  createProject,
  fields,
  newId,
  PUBLIC_PROJECT,
  type Project,
} from '@slipway/shared-types';
import { useNavigate } from '@tanstack/react-router';
import { useState, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useForm } from '../../data/use-form';
import { usePerform } from '../../data/use-perform';
import { Dialog } from '../../ui/dialog';
import { FormFooter } from '../../ui/form-dialog';
import { useProjectStates } from '../project-states/use-project-states';
import { showOverlay, useOverlay } from '../workspaces/shell-overlay';
import { ProjectBanner } from './project-banner';
import { PROJECT_TEXT_FIELDS, ProjectFields, type ProjectDetails } from './project-fields';
import { ProjectProperties, type PropertyName } from './project-property';
import { suggestIdentifier } from './suggest-identifier';
import { useProjects } from './use-projects';

type Values = ProjectDetails & Pick<Project, PropertyName | 'logo_props' | 'cover_image'>;

export function CreateProjectDialog(): ReactElement {
  return (
    <Dialog {...useOverlay('create-project')} title="New project">
      <CreateProjectForm />
    </Dialog>
  );
}

function CreateProjectForm(): ReactElement {
  const { slug } = useSession();
  const { submit } = usePerform();
  const navigate = useNavigate();
  const taken = useProjects().map((project) => project.identifier);
  const [id] = useState(newId);
  const [typed, setTyped] = useState<Partial<Values>>({});
  const change = (patch: Partial<Values>): void => setTyped({ ...typed, ...patch });
  const values: Values = {
    name: '',
    identifier: suggestIdentifier(typed.name ?? '', taken),
    description: '',
    network: PUBLIC_PROJECT,
    logo_props: null,
    cover_image: null,
    state_id: useProjectStates().find((state) => state.default)?.id ?? null,
    priority: 'none',
    project_lead: null,
    start_date: null,
    end_date: null,
    ...typed,
  };

  const form = useForm(PROJECT_TEXT_FIELDS, () => {
    const timezone = fields.timeZone.safeParse(
      Intl.DateTimeFormat().resolvedOptions().timeZone,
    ).data;
    const call = callOf(createProject, {
      id,
      ...values,
      state_id: typed.state_id,
      timezone: timezone ?? 'UTC',
    });
    submit(call, { label: `${values.name} created` });
    showOverlay(null);
    void navigate({ to: '/$slug/projects/$projectId/issues', params: { slug, projectId: id } });
  });

  return (
    <form onSubmit={form.onSubmit} className="flex flex-col gap-4">
      <ProjectBanner
        isNew
        project={{ id, ...values }}
        onEdit={change}
        className="h-20 rounded-lg"
      />
      <ProjectFields values={values} errors={form.errors} onChange={change} />
      <ProjectProperties project={values} onEdit={change} look="form" />
      <FormFooter form={form} action="Create project" onClose={() => showOverlay(null)} />
    </form>
  );
}

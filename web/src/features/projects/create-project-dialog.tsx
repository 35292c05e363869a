import { callOf, createProject, fields, newId, PUBLIC_PROJECT } from '@slipway/shared-types';
import { useNavigate } from '@tanstack/react-router';
import { useState, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useForm } from '../../data/use-form';
import { usePerform } from '../../data/use-perform';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Dialog, DialogFooter } from '../../ui/dialog';
import { showOverlay, useOverlay } from '../workspaces/shell-overlay';
import { PROJECT_TEXT_FIELDS, ProjectFields, type ProjectDetails } from './project-fields';
import { suggestIdentifier } from './suggest-identifier';
import { useProjects } from './use-projects';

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
  const [typed, setTyped] = useState<Partial<ProjectDetails>>({});
  const values: ProjectDetails = {
    name: '',
    identifier: suggestIdentifier(typed.name ?? '', taken),
    description: '',
    network: PUBLIC_PROJECT,
    ...typed,
  };

  const form = useForm(PROJECT_TEXT_FIELDS, () => {
    const id = newId();
    const timezone = fields.timeZone.safeParse(
      Intl.DateTimeFormat().resolvedOptions().timeZone,
    ).data;
    const call = callOf(createProject, { id, ...values, timezone: timezone ?? 'UTC' });
    submit(call, { label: `${values.name} created` });
    showOverlay(null);
    void navigate({ to: '/$slug/projects/$projectId/issues', params: { slug, projectId: id } });
  });

  return (
    <form onSubmit={form.onSubmit} className="flex flex-col gap-4">
      <ProjectFields
        values={values}
        errors={form.errors}
        onChange={(patch) => setTyped({ ...typed, ...patch })}
      />
      {form.error && <Banner kind="error">{form.error}</Banner>}
      <DialogFooter>
        <Button onClick={() => showOverlay(null)}>Cancel</Button>
        <Button type="submit" variant="primary">
          Create project
        </Button>
      </DialogFooter>
    </form>
  );
}

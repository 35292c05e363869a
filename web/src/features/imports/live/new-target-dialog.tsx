import { fields, PUBLIC_PROJECT, type Project } from '@slipway/shared-types';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { request, workspacePath } from '../../../data/http';
import { useSession } from '../../../data/session-context';
import { useForm } from '../../../data/use-form';
import { FormDialog } from '../../../ui/form-dialog';
import {
  PROJECT_TEXT_FIELDS,
  ProjectFields,
  type ProjectDetails,
} from '../../projects/project-fields';
import { suggestIdentifier } from '../../projects/suggest-identifier';
import { useProjects } from '../../projects/use-projects';
import { useTargetProjects } from '../use-target-projects';

interface NewTargetDialogProps {
  /** Once both the server and this browser have the project. */
  onCreated(projectId: string): void;
  onClose(): void;
}

export function NewTargetDialog({ onCreated, onClose }: NewTargetDialogProps): ReactElement {
  const { slug } = useSession();
  const taken = useProjects().map((project) => project.identifier);
  const [typed, setTyped] = useState<Partial<ProjectDetails>>({});
  const [createdId, setCreatedId] = useState<string>();
  const values: ProjectDetails = {
    name: '',
    identifier: suggestIdentifier(typed.name ?? '', taken),
    description: '',
    network: PUBLIC_PROJECT,
    ...typed,
  };
  const form = useForm(PROJECT_TEXT_FIELDS, async () => {
    if (createdId) return;
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    const body = { ...values, timezone: fields.timeZone.safeParse(zone).data };
    setCreatedId((await request<Project>('POST', `${workspacePath(slug)}/projects/`, body)).id);
  });

  const arrivedId = useTargetProjects().find(({ id }) => id === createdId)?.id;
  const tell = useEffectEvent(onCreated);
  useEffect(() => {
    if (arrivedId) tell(arrivedId);
  }, [arrivedId]);

  return (
    <FormDialog title="New project" action="Create project" form={form} onClose={onClose}>
      <ProjectFields
        values={values}
        errors={form.errors}
        onChange={(patch) => setTyped({ ...typed, ...patch })}
      />
    </FormDialog>
  );
}

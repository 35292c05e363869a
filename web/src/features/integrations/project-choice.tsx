import { Project } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { useRow } from '../../data/use-rows';
import { Field } from '../../ui/field';
import { Select } from '../../ui/select';
import { ProjectIcon } from '../projects/project-icon';
import { useActiveProjects } from '../projects/use-projects';

interface ProjectChoiceProps {
  value: string | undefined;
  error?: string;
  onChange: (projectId: string) => void;
}

export function ProjectChoice({ error, ...choice }: ProjectChoiceProps): ReactElement {
  const options = useActiveProjects().map((project) => ({
    value: project.id,
    label: project.name,
    icon: <ProjectIcon project={project} />,
  }));
  return (
    <Field label="Project" error={error}>
      <Select label="Project" options={options} emptyText="Join a project first." {...choice} />
    </Field>
  );
}

export function ProjectName({ id }: { id: string }): ReactElement {
  return <bdi>{useRow(Project, id)?.name ?? 'A deleted project'}</bdi>;
}

import { can, type Project } from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import { FolderPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSession } from '../../../data/session-context';
import { useRights } from '../../../data/use-rows';
import { Button } from '../../../ui/button';
import { EmptyState } from '../../../ui/empty-state';
import { Field } from '../../../ui/field';
import { Select } from '../../../ui/select';
import { ProjectIcon } from '../../projects/project-icon';
import { useActiveProjects } from '../../projects/use-projects';

interface ProjectChoiceProps {
  value: Project['id'] | undefined;
  onChange(projectId: string): void;
}

/** The project to import into, among those that the user manages. */
export function ProjectChoice({ value, onChange }: ProjectChoiceProps): ReactElement {
  const { slug } = useSession();
  const rights = useRights();
  const projects = useActiveProjects().filter(({ id }) => can.manageProject(rights, id));
  if (projects.length === 0) {
    return (
      <EmptyState
        icon={<FolderPlus />}
        title="No project to import into"
        text="Create a project first, or join one as its admin."
        action={
          <Button asChild>
            <Link to="/$slug" params={{ slug }}>
              Go to projects
            </Link>
          </Button>
        }
      />
    );
  }
  const options = projects.map((project) => ({
    value: project.id,
    label: project.name,
    hint: project.identifier,
    icon: <ProjectIcon project={project} />,
  }));
  return (
    <Field label="Slipway project" hint="In a new project, issues keep their numbers.">
      <Select
        label="Slipway project"
        placeholder="Select a project"
        {...{ options, value, onChange }}
      />
    </Field>
  );
}

import type { Project } from '@slipway/shared-types';
import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '../../../ui/button';
import { Field } from '../../../ui/field';
import { Select } from '../../../ui/select';
import { ProjectIcon } from '../../projects/project-icon';
import { useTargetProjects } from '../use-target-projects';
import { NewTargetDialog } from './new-target-dialog';

interface ProjectChoiceProps {
  value: Project['id'] | undefined;
  onChange(projectId: string): void;
  /** False for a source whose issues have no numbers. */
  hasNumbers?: boolean;
}

/** The project to import into: one that the user manages, or one made here. */
export function ProjectChoice({
  value,
  onChange,
  hasNumbers = true,
}: ProjectChoiceProps): ReactElement {
  const [isCreating, setCreating] = useState(false);
  const options = useTargetProjects().map((project) => ({
    value: project.id,
    label: project.name,
    hint: project.identifier,
    icon: <ProjectIcon project={project} />,
  }));

  function created(projectId: string): void {
    setCreating(false);
    onChange(projectId);
  }

  return (
    <div className="flex flex-col gap-3">
      {options.length === 0 ? (
        <p className="text-second">You are not an admin of any project yet.</p>
      ) : (
        <Field
          label="Select Slipway project"
          hint={hasNumbers && 'In a new project, issues keep their numbers.'}
        >
          <Select label="Select Slipway project" {...{ options, value, onChange }} />
        </Field>
      )}
      <Button size="sm" icon={<Plus />} className="self-start" onClick={() => setCreating(true)}>
        Create a project…
      </Button>
      {isCreating && <NewTargetDialog onCreated={created} onClose={() => setCreating(false)} />}
    </div>
  );
}

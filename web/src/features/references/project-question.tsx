import type { Project } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { Dialog } from '../../ui/dialog';
import { PickerList } from '../../ui/picker-list';
import { ProjectIcon } from '../projects/project-icon';

export interface ProjectQuestionProps {
  title: string;
  projects: readonly Project[];
  onAnswer(project: Project | undefined): void;
}

export function ProjectQuestion({ title, projects, onAnswer }: ProjectQuestionProps): ReactElement {
  return (
    <Dialog open bare size="sm" title={title} onOpenChange={() => onAnswer(undefined)}>
      <PickerList
        label="Project"
        searchPlaceholder={title}
        value={undefined}
        options={projects.map((project) => ({
          value: project.id,
          label: project.name,
          hint: project.identifier,
          icon: <ProjectIcon project={project} />,
        }))}
        onChange={(id) => onAnswer(projects.find((project) => project.id === id))}
      />
    </Dialog>
  );
}

import type { Project } from '@slipway/shared-types';
import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../ui/button';
import { CoverPicker } from './cover-picker';
import { IconPicker } from './icon-picker';
import { ProjectCover } from './project-cover';
import { ProjectIcon } from './project-icon';
import type { EditProject } from './use-project-edit';

interface LookProps {
  project: Pick<Project, 'id' | 'cover_image' | 'logo_props' | 'network'>;
  /** Missing for someone who may only look. */
  onEdit: EditProject | undefined;
  className?: string;
}

export function EditableIcon({ project, onEdit, className }: LookProps): ReactElement {
  const look = clsx('flex shrink-0 items-center justify-center text-second', className);
  const icon = <ProjectIcon project={project} />;
  if (!onEdit) return <span className={look}>{icon}</span>;
  return (
    <IconPicker
      value={project.logo_props}
      onChange={(logo_props) => onEdit({ logo_props }, 'Icon')}
      trigger={
        <button type="button" aria-label="Change icon" className={clsx(look, 'z-1 hover:bg-hover')}>
          {icon}
        </button>
      }
    />
  );
}

interface ProjectBannerProps extends LookProps {
  isNew?: boolean;
  /** Further controls, in the top corner. */
  children?: ReactNode;
}

/** A project's cover, with its icon on the lower edge. Inside a `group`, its controls wait for the pointer. */
export function ProjectBanner({
  project,
  onEdit,
  isNew,
  className,
  children,
}: ProjectBannerProps): ReactElement {
  return (
    <ProjectCover project={project} className={clsx('mb-4 flex justify-between px-3', className)}>
      <EditableIcon
        project={project}
        onEdit={onEdit}
        className="-mb-4 size-9 self-end rounded-lg border bg-raised shadow-card"
      />
      <div className="z-1 -me-1 mt-2 flex gap-1 self-start transition-opacity pointer-fine:group-[:not(:hover,:focus-within)]:not-has-aria-expanded:opacity-0">
        {onEdit && (
          <CoverPicker
            value={project.cover_image}
            projectId={isNew ? undefined : project.id}
            onChange={(cover_image) => onEdit({ cover_image }, 'Cover')}
            trigger={<Button size="sm">Change cover</Button>}
          />
        )}
        {children}
      </div>
    </ProjectCover>
  );
}

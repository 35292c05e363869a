import { PUBLIC_PROJECT } from '@slipway/shared-types';
import clsx from 'clsx';
import type { ReactElement } from 'react';
import { ProjectBanner } from '../project-banner';
import { ProjectProperties } from '../project-property';
import { ProjectMenu } from './project-menu';
import { MembersOrJoin, ProjectLink } from './project-parts';
import { useProjectDrag } from './use-project-drag';
import type { ItemProps, ProjectListing } from './use-project-listing';

export function ProjectGallery({ listing }: { listing: ProjectListing }): ReactElement {
  return (
    <div className="relative flex-1 overflow-y-auto">
      <ul
        aria-label="Projects"
        className="grid grid-cols-[repeat(auto-fill,minmax(min(19rem,100%),1fr))] gap-4 p-4"
      >
        {listing.groups.flatMap((group) =>
          group.projects.map((project) => (
            <GalleryCard key={project.id} {...{ listing, group, project }} />
          )),
        )}
      </ul>
    </div>
  );
}

function GalleryCard(item: ItemProps): ReactElement {
  const { project } = item;
  const { ref, side } = useProjectDrag(item);
  const onEdit = item.listing.editOf(project);
  return (
    <li
      ref={ref}
      aria-label={project.name}
      className={clsx(
        'group relative isolate flex flex-col rounded-xl border bg-raised shadow-card transition-colors hover:border-line-strong',
        side && 'before:absolute before:inset-y-0 before:w-0.5 before:bg-accent',
        side === 'before' ? 'before:-start-2.5' : 'before:-end-2.5',
      )}
    >
      <ProjectBanner project={project} onEdit={onEdit} className="h-20 rounded-t-[9px]">
        <ProjectMenu {...item} variant="secondary" />
      </ProjectBanner>
      <div className="flex flex-1 flex-col gap-2 p-3 pt-2">
        <div className="flex h-6.5 items-center gap-2">
          <ProjectLink project={project} className="text-doc after:absolute after:inset-0" />
          <span className="me-auto shrink-0 text-sm text-third">
            {project.identifier}
            {project.network !== PUBLIC_PROJECT && ' · Private'}
            {project.archived_at && ' · Archived'}
          </span>
          <MembersOrJoin {...item} />
        </div>
        <p dir="auto" className="mb-auto line-clamp-2 wrap-anywhere text-second">
          {project.description}
        </p>
        <ProjectProperties project={project} onEdit={onEdit} look="card" />
      </div>
    </li>
  );
}

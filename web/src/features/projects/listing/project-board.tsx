import clsx from 'clsx';
import { useState, type ReactElement } from 'react';
import { useDragScroll } from '../../../ui/use-viewport';
import { EditableIcon } from '../project-banner';
import { ProjectProperties } from '../project-property';
import type { ProjectGroup } from './project-groups';
import { ProjectMenu } from './project-menu';
import { GroupTitle, MembersOrJoin, ProjectLink } from './project-parts';
import { useGroupDrop, useProjectDrag } from './use-project-drag';
import type { ItemProps, ProjectListing } from './use-project-listing';

export function ProjectBoard({ listing }: { listing: ProjectListing }): ReactElement {
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  useDragScroll(scroller, 'horizontal');
  return (
    <div ref={setScroller} className="relative flex min-h-0 flex-1 gap-2 overflow-x-auto p-3">
      {listing.groups.map((group) => (
        <Column key={group.value} listing={listing} group={group} />
      ))}
    </div>
  );
}

function Column({
  listing,
  group,
}: {
  listing: ProjectListing;
  group: ProjectGroup;
}): ReactElement {
  const { ref, isOver } = useGroupDrop(listing, group);
  return (
    <section
      ref={ref}
      aria-label={group.label}
      className={clsx('flex w-72 shrink-0 flex-col rounded-xl', isOver ? 'bg-selection' : 'bg-app')}
    >
      <GroupTitle group={group} className="h-10 px-3" />
      <ul className="flex min-h-0 flex-1 flex-col gap-2 overflow-y-auto px-2 pt-1.5 pb-2">
        {group.projects.map((project) => (
          <BoardCard key={project.id} {...{ listing, group, project }} />
        ))}
      </ul>
    </section>
  );
}

function BoardCard(item: ItemProps): ReactElement {
  const { listing, project } = item;
  const { ref, side } = useProjectDrag(item);
  const onEdit = listing.editOf(project);
  return (
    <li
      ref={ref}
      aria-label={project.name}
      className={clsx(
        'relative isolate flex flex-col gap-2 rounded-lg border bg-raised p-2.5 pt-2 transition-colors hover:border-line-strong',
        side && 'before:absolute before:inset-x-0 before:h-0.5 before:bg-accent',
        side === 'before' ? 'before:-top-1.5' : 'before:-bottom-1.5',
      )}
    >
      <div className="flex h-6.5 items-center gap-1">
        <EditableIcon project={project} onEdit={onEdit} className="-ms-1 size-6 rounded-md" />
        <ProjectLink project={project} className="me-auto after:absolute after:inset-0" />
        <MembersOrJoin {...item} />
        <ProjectMenu {...item} />
      </div>
      <ProjectProperties
        project={project}
        onEdit={onEdit}
        look="card"
        without={listing.choices.group_by === 'states' ? 'state_id' : undefined}
      />
    </li>
  );
}

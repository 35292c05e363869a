import clsx from 'clsx';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { EditableIcon } from '../project-banner';
import { ProjectProperty, PROPERTY_LABELS, type PropertyName } from '../project-property';
import type { Choices } from './arrange-projects';
import type { ProjectGroup } from './project-groups';
import { ProjectMenu } from './project-menu';
import { GroupTitle, MembersOrJoin, ProjectLink } from './project-parts';
import { useGroupDrop, useProjectDrag } from './use-project-drag';
import type { ItemProps, ProjectListing } from './use-project-listing';

const COLUMNS: { name: PropertyName; sortBy?: Choices['sort_by'] }[] = [
  { name: 'state_id', sortBy: 'state' },
  { name: 'priority', sortBy: 'priority' },
  { name: 'project_lead' },
  { name: 'start_date', sortBy: 'start_date' },
  { name: 'end_date', sortBy: 'end_date' },
  { name: 'network' },
];

function columnsOf({ states }: ProjectListing): typeof COLUMNS {
  return COLUMNS.filter(({ name }) => name !== 'state_id' || states.length > 0);
}

export function ProjectTable({ listing }: { listing: ProjectListing }): ReactElement {
  const { sort_by, order } = listing.choices;

  function heading(
    label: string,
    sortBy: Choices['sort_by'] | undefined,
    className: string,
  ): ReactElement {
    const isSorted = sortBy === sort_by;
    const isRising = isSorted && order === 'asc';
    const Arrow = isRising ? ArrowUp : ArrowDown;
    const direction = isRising ? 'ascending' : 'descending';
    const look = 'flex h-8 w-full items-center gap-1 px-3 -outline-offset-2';
    return (
      <th
        key={label}
        scope="col"
        aria-sort={isSorted ? direction : undefined}
        className={clsx('bg-surface p-0 text-sm font-medium text-second', className)}
      >
        {sortBy ? (
          <button
            type="button"
            className={clsx(look, 'hover:text-main')}
            onClick={() => listing.choose({ sort_by: sortBy, order: isRising ? 'desc' : 'asc' })}
          >
            {label}
            {isSorted && <Arrow size={13} />}
          </button>
        ) : (
          <span className={look}>{label}</span>
        )}
      </th>
    );
  }

  return (
    <div className="relative isolate flex-1 overflow-auto">
      <table
        aria-label="Projects"
        className="w-full min-w-280 table-fixed border-separate border-spacing-0 **:[td,th]:border-b"
      >
        <thead className="sticky top-0 z-20">
          <tr>
            {heading('Name', 'name', 'start-0 border-e ps-1 sm:sticky')}
            {columnsOf(listing).map(({ name, sortBy }) =>
              heading(
                PROPERTY_LABELS[name],
                sortBy,
                name === 'network' || name === 'priority' ? 'w-26' : 'w-34',
              ),
            )}
            {heading('Members', 'members_count', 'w-26')}
          </tr>
        </thead>
        {listing.groups.map(
          (group) =>
            group.projects.length > 0 && <Rows key={group.value} listing={listing} group={group} />,
        )}
      </table>
    </div>
  );
}

function Rows({ listing, group }: { listing: ProjectListing; group: ProjectGroup }): ReactElement {
  const { ref, isOver } = useGroupDrop(listing, group);
  return (
    <tbody ref={ref}>
      {listing.choices.group_by !== 'none' && (
        <tr>
          <th
            scope="rowgroup"
            colSpan={columnsOf(listing).length + 2}
            className={clsx('p-0', isOver ? 'bg-selection' : 'bg-app')}
          >
            <GroupTitle group={group} className="sticky start-0 h-8 w-fit px-4" />
          </th>
        </tr>
      )}
      {group.projects.map((project) => (
        <Row key={project.id} {...{ listing, group, project }} />
      ))}
    </tbody>
  );
}

function Row(item: ItemProps): ReactElement {
  const { listing, project } = item;
  const { ref, side } = useProjectDrag(item);
  const onEdit = listing.editOf(project);
  return (
    <tr
      ref={ref}
      className={clsx(
        side === 'before' && '*:shadow-[inset_0_2px_var(--accent)]',
        side === 'after' && '*:shadow-[inset_0_-2px_var(--accent)]',
      )}
    >
      <th scope="row" className="start-0 z-10 border-e bg-surface p-0 font-normal sm:sticky">
        <div className="flex h-row items-center gap-1.5 ps-3 pe-1">
          <EditableIcon project={project} onEdit={onEdit} className="size-6 rounded-md" />
          <ProjectLink project={project} className="hover:underline" />
          <span className="me-auto shrink-0 text-sm text-third">{project.identifier}</span>
          <ProjectMenu {...item} />
        </div>
      </th>
      {columnsOf(listing).map(({ name }) => (
        <td key={name} className="p-0 *:flex">
          <ProjectProperty name={name} project={project} onEdit={onEdit} look="cell" />
        </td>
      ))}
      <td className="px-3 py-0">
        <MembersOrJoin {...item} />
      </td>
    </tr>
  );
}

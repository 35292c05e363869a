import clsx from 'clsx';
import { ChevronRight, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Listing } from './listing';
import type { Group } from './sections';

interface GroupProps {
  listing: Listing;
  group: Group;
  className: string;
}

/** A group's name and count, which collapses the group when it is pressed. */
export function GroupTitle({
  listing,
  group,
  level = 'group_by',
  className,
}: GroupProps & { level?: 'group_by' | 'sub_group_by' }): ReactElement {
  const { key, heading, count, isCollapsed } = group;
  const field = listing.query[level];
  const title = (
    <>
      {heading.icon && <span className="flex shrink-0 text-second">{heading.icon}</span>}
      <bdi className="truncate font-semibold">{heading.label}</bdi>{' '}
      {heading.hint && <span className="text-sm text-second">{heading.hint} </span>}
      <span className="text-second">{count.toLocaleString('en')}</span>
      {group.sum && <span className="-ms-1 shrink-0 text-sm text-second"> · {group.sum}</span>}
    </>
  );
  if (!field)
    return <h2 className={clsx('flex min-w-0 items-center gap-2', className)}>{title}</h2>;
  return (
    <h2 className={clsx('flex min-w-0', className)}>
      <button
        type="button"
        aria-expanded={!isCollapsed}
        onClick={() => listing.toggleCollapsed(level, key)}
        className="group flex min-h-0 min-w-0 flex-1 items-center gap-2 rounded-md -outline-offset-2"
      >
        {title}
        <ChevronRight
          size={13}
          className={clsx(
            'text-third',
            !isCollapsed && 'invisible rotate-90 group-hover:visible group-focus-visible:visible',
          )}
        />
      </button>
    </h2>
  );
}

export function AddButton({ listing, group, className }: GroupProps): ReactElement | null {
  // No issue can be dragged to another project's group, but one can be made there.
  const takesNew = group.takesIssues || listing.query.group_by === 'project_id';
  if (!listing.canAdd || !takesNew || listing.projectsFor(group.key).length === 0) return null;
  const label = listing.query.group_by ? `Add an issue to ${group.heading.label}` : 'Add an issue';
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      onClick={() => listing.setAddingTo(group.key)}
      className={clsx(
        'flex h-6.5 shrink-0 items-center justify-center rounded-md text-second transition-colors hover:bg-hover hover:text-main',
        className,
      )}
    >
      <Plus />
    </button>
  );
}

export function SectionHeading({ className, ...shown }: GroupProps): ReactElement {
  return (
    <div className={clsx('flex shrink-0 items-center gap-2', className)}>
      <GroupTitle {...shown} className="h-full flex-1" />
      <AddButton {...shown} className="w-6.5" />
    </div>
  );
}

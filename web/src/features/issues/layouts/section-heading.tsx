import clsx from 'clsx';
import { ChevronRight, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../../../ui/icon-button';
import type { Listing } from './listing';
import type { Section } from './sections';

interface SectionHeadingProps {
  listing: Listing;
  section: Section;
  isCollapsible?: boolean;
  className: string;
}

export function SectionHeading({
  listing,
  section,
  isCollapsible,
  className,
}: SectionHeadingProps): ReactElement {
  const { key, heading, count, isCollapsed, takesIssues } = section;
  const title = (
    <>
      {heading.icon && <span className="flex shrink-0 text-second">{heading.icon}</span>}
      <bdi className="truncate font-semibold">{heading.label}</bdi>{' '}
      <span className="text-second">{count}</span>
    </>
  );
  return (
    <div className={clsx('flex shrink-0 items-center gap-2', className)}>
      <h2 className="flex h-full min-w-0 flex-1 items-center gap-2">
        {isCollapsible ? (
          <button
            type="button"
            aria-expanded={!isCollapsed}
            onClick={() => listing.toggleCollapsed(key)}
            className="group flex h-full min-w-0 flex-1 items-center gap-2 rounded-md -outline-offset-2"
          >
            {title}
            <ChevronRight
              size={13}
              className={clsx(
                'text-third',
                !isCollapsed &&
                  'invisible rotate-90 group-hover:visible group-focus-visible:visible',
              )}
            />
          </button>
        ) : (
          title
        )}
      </h2>
      {listing.context.canEdit && takesIssues && (
        <IconButton
          label={listing.query.group_by ? `Add an issue to ${heading.label}` : 'Add an issue'}
          onClick={() => listing.setAddingTo(key)}
        >
          <Plus />
        </IconButton>
      )}
    </div>
  );
}

import { NONE } from '@slipway/shared-types';
import clsx from 'clsx';
import { CalendarOff, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCommands } from '../../../../ui/commands';
import { IconButton } from '../../../../ui/icon-button';
import type { Listing } from '../listing';
import { DayList } from './day-list';
import { useDayDrop } from './use-day-drop';

/** The issues without a due date: beside the days, or under them where there is little room. */
export function UndatedPanel({ listing }: { listing: Listing }): ReactElement {
  const section = listing.sectionOf(NONE);
  const { isCollapsed, count, heading } = section;
  const [ref, isLit] = useDayDrop(listing, NONE);
  const toggle = (): void => listing.toggleCollapsed('group_by', NONE);
  const label = `${isCollapsed ? 'Show' : 'Hide'} issues without a due date`;
  useCommands([{ label, icon: CalendarOff, shortcuts: ['U'], run: toggle }]);

  return (
    <div
      ref={ref}
      role="group"
      aria-label={heading.label}
      data-group-key={NONE}
      className={clsx(
        'flex shrink-0 flex-col @max-4xl:border-t @4xl:border-s',
        !isCollapsed && '@max-4xl:h-36 @4xl:w-60',
        isLit && 'bg-selection',
      )}
    >
      <div className={clsx('flex shrink-0 items-center', !isCollapsed && 'pe-1.5')}>
        <button
          type="button"
          aria-expanded={!isCollapsed}
          title={label}
          onClick={toggle}
          className={clsx(
            'flex flex-1 items-center gap-1.5 p-2.5 text-sm font-medium -outline-offset-2 hover:text-accent',
            isCollapsed && '@4xl:[writing-mode:vertical-lr]',
          )}
        >
          <CalendarOff size={14} className="text-second" />
          {heading.label}
          <span className="font-normal text-second">{count.toLocaleString('en')}</span>
        </button>
        {listing.canAdd && !isCollapsed && (
          <IconButton
            label="Add an issue without a due date"
            onClick={() => listing.setAddingTo(NONE)}
          >
            <Plus />
          </IconButton>
        )}
      </div>
      {!isCollapsed && count === 0 && listing.addingTo !== NONE && (
        <p className="px-2.5 text-sm text-second">Every issue here has a due date.</p>
      )}
      {!isCollapsed && <DayList listing={listing} section={section} />}
    </div>
  );
}

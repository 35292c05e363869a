import clsx from 'clsx';
import { memo } from 'react';
import { TypeIcon } from '../../../issue-types/type-icon';
import { StateIcon } from '../../../states/state-icon';
import { isOverdue } from '../../properties/use-property-facts';
import { itemAttributes, SelectBox, TitleLink, type ItemProps } from '../issue-item';

export const ITEM_HEIGHT = 26;

/** In a narrower cell an issue shows its number alone, and then no key at all. */
const ROOM_FOR_KEY = 208;
const ROOM_FOR_NUMBER = 112;

interface CalendarItemProps extends ItemProps {
  /** Of its cell. A container query on each cell would have the browser lay them out one by one. */
  width?: number;
}

export const CalendarItem = memo(function CalendarItem({
  width = Infinity,
  ...item
}: CalendarItemProps) {
  const { issue, context, isSelecting } = item;
  const state = context.states.get(issue.state_id);
  const type = context.properties.issue_type && context.types.get(issue.type_id ?? '');
  const isLate = isOverdue(issue, context);
  const key = context.keyOf(issue);
  const numberAt = issue.is_draft ? key.length : key.lastIndexOf('-') + 1;
  const shownKey =
    context.properties.key &&
    width >= ROOM_FOR_NUMBER &&
    key.slice(width >= ROOM_FOR_KEY ? 0 : numberAt);
  return (
    <div
      {...itemAttributes(item, 'mx-1 flex h-6 items-center gap-1.5 rounded-md px-1.5 text-sm')}
      title={`${key} ${issue.name}${isLate ? ' (overdue)' : ''}`}
    >
      {isSelecting && <SelectBox item={item} className="h-full" />}
      {state && <StateIcon state={state} />}
      {type && width >= ROOM_FOR_KEY && <TypeIcon type={type} />}
      {shownKey && (
        <span className="shrink-0 text-xs whitespace-nowrap text-second">{shownKey}</span>
      )}
      <TitleLink
        issue={issue}
        context={context}
        className={clsx('truncate leading-6', isLate && 'text-danger')}
      />
    </div>
  );
});

import clsx from 'clsx';
import { memo } from 'react';
import { StateIcon } from '../../../states/state-icon';
import { isOverdue } from '../../properties/use-property-facts';
import { itemAttributes, SelectBox, TitleLink, type ItemProps } from '../issue-item';

export const ITEM_HEIGHT = 26;

export const CalendarItem = memo(function CalendarItem(item: ItemProps) {
  const { issue, context, isSelecting } = item;
  const state = context.states.get(issue.state_id);
  const isLate = isOverdue(issue, context);
  const key = context.keyOf(issue);
  const numberAt = issue.is_draft ? key.length : key.lastIndexOf('-') + 1;
  return (
    <div
      {...itemAttributes(item, 'mx-1 flex h-6 items-center gap-1.5 rounded-md px-1.5 text-sm')}
      title={`${key} ${issue.name}${isLate ? ' (overdue)' : ''}`}
    >
      {isSelecting && <SelectBox item={item} className="h-full" />}
      {state && <StateIcon state={state} />}
      {context.properties.key && (
        <span className="shrink-0 text-xs whitespace-nowrap text-second @max-[7rem]:hidden">
          <span className="@max-[13rem]:sr-only">{key.slice(0, numberAt)}</span>
          {key.slice(numberAt)}
        </span>
      )}
      <TitleLink
        issue={issue}
        context={context}
        className={clsx('truncate leading-6', isLate && 'text-danger')}
      />
    </div>
  );
});

import clsx from 'clsx';
import { memo } from 'react';
import { factsOf } from '../properties/use-property-facts';
import {
  itemAttributes,
  ParentKey,
  SelectBox,
  TitleLink,
  useHover,
  type ItemProps,
} from './issue-item';
import { itemCounts, itemProperty, recordDates } from './item-property';
import type { ItemContext } from './listing';

const USUAL_HEIGHT = 114;
const RECORD_LINE = 18;

/** With the space around it. All the cards of a board are alike. */
export function cardHeight({ properties }: ItemContext): number {
  return USUAL_HEIGHT + (properties.created_on || properties.updated_on ? RECORD_LINE : 0);
}

export const IssueCard = memo(function IssueCard(item: ItemProps) {
  const { issue, context, isCursor, isPeeked, isSelected, isSelecting } = item;
  const [isHovered, hover] = useHover();
  const isInHand = isHovered || isCursor;
  const show = itemProperty(item, factsOf(issue, context));
  const dates = recordDates(item);
  const look = clsx(
    'absolute inset-1 flex flex-col rounded-lg border py-1.5 ps-2.75 pe-2.25',
    !isCursor && !isPeeked && !isSelected && 'bg-raised',
  );
  return (
    <div {...itemAttributes(item, look)} {...hover}>
      <div className="flex h-6 shrink-0 items-center gap-1">
        {(isInHand || isSelecting) && <SelectBox item={item} className="-ms-1.25 -me-1 size-6" />}
        {issue.parent_id && (
          <ParentKey issue={issue} context={context} className="min-w-0 truncate" />
        )}
        <span className="flex-1 text-sm whitespace-nowrap text-second">
          {context.properties.key && context.keyOf(issue)}
        </span>
        {show('target_date', isInHand)}
        {show('assignee_ids', true)}
      </div>
      <TitleLink issue={issue} context={context} className="line-clamp-2 wrap-anywhere" />
      <div className="-mx-1 mt-auto flex h-6 shrink-0 items-center gap-2 overflow-x-clip px-1">
        {show('priority')}
        {!context.isGroupedByState && show('state_id')}
        {show('estimate_point')}
        {show('start_date')}
        {show('label_ids', isInHand)}
        {show('cycle_id')}
        {show('module_ids')}
        {itemCounts(item)}
      </div>
      {dates}
    </div>
  );
});

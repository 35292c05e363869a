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
import { itemValues } from './item-values';
import type { ItemContext } from './listing';

const USUAL_HEIGHT = 114;
const PLAN_LINE = 26;
const RECORD_LINE = 18;
const VALUE_LETTERS = 32;
/** What does not fit wraps out of sight, which is better than all of it being unreadable. */
const LINE =
  '-mx-1 flex h-6 shrink-0 flex-wrap items-center gap-x-2 gap-y-1 overflow-hidden px-1 *:-outline-offset-1';

/** With the space around it. All the cards of a board are alike. */
export function cardHeight({ properties, showsPlans, custom }: ItemContext): number {
  const showsRecord = properties.created_on || properties.updated_on;
  const chipLines = Number(showsPlans) + Number(custom.length > 0);
  return USUAL_HEIGHT + chipLines * PLAN_LINE + (showsRecord ? RECORD_LINE : 0);
}

export const IssueCard = memo(function IssueCard(item: ItemProps) {
  const { issue, context, isCursor, isPeeked, isSelected, isSelecting } = item;
  const [isHovered, hover] = useHover();
  const isInHand = isHovered || isCursor;
  const isCrowded = issue.estimate_point ?? (!context.showsPlans && issue.start_date);
  const show = itemProperty(item, factsOf(issue, context), isCrowded ? 1 : 2);
  const dates = recordDates(item);
  const look = clsx(
    'absolute inset-1 flex flex-col rounded-lg border py-1.5 ps-2.75 pe-2.25',
    !isCursor && !isPeeked && !isSelected && 'bg-raised',
  );
  return (
    <div data-card {...itemAttributes(item, look)} {...hover}>
      <div className="flex h-6 shrink-0 items-center gap-1.5">
        {(isInHand || isSelecting) && <SelectBox item={item} className="-ms-1.25 -me-1 size-6" />}
        {show('type_id')}
        {issue.parent_id && (
          <ParentKey issue={issue} context={context} className="min-w-0 truncate" />
        )}
        <span className="flex-1 text-sm whitespace-nowrap text-second">
          {context.properties.key && context.keyOf(issue)}
        </span>
        {itemCounts(item)}
        {show('target_date', isInHand)}
        {show('assignee_ids', true)}
      </div>
      <TitleLink issue={issue} context={context} className="line-clamp-2 wrap-anywhere" />
      <div className={`${LINE} mt-auto`}>
        {show('priority')}
        {!context.isGroupedByState && show('state_id')}
        {show('estimate_point')}
        {show('label_ids', isInHand)}
        {!context.showsPlans && show('start_date')}
      </div>
      {context.showsPlans && (
        <div className={`${LINE} mt-0.5 empty:hidden`}>
          {show('cycle_id')}
          {show('module_ids')}
          {show('start_date')}
        </div>
      )}
      {context.custom.length > 0 && (
        <div className={`${LINE} mt-0.5 empty:hidden`}>{itemValues(item, VALUE_LETTERS)}</div>
      )}
      {dates}
    </div>
  );
});

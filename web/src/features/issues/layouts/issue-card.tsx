import clsx from 'clsx';
import { memo } from 'react';
import { formatDate } from '../../../ui/calendar-date';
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

const VALUE_LETTERS = 32;
/** What the key and the due date have between them in a card's first line. */
const TOP_LETTERS = 16;
/** What does not fit wraps out of sight, which is better than all of it being unreadable. */
const LINE =
  '-mx-1 flex h-6 shrink-0 flex-wrap items-center gap-x-2 gap-y-1 overflow-hidden px-1 *:-outline-offset-1';
/** Fills from its end. The empty first item lets even a lone chip wrap out of sight whole. */
const CORNER =
  'flex h-6 min-w-0 flex-1 flex-row-reverse flex-wrap items-center gap-1 overflow-hidden before:-ms-1 before:h-6 *:-outline-offset-1';

export const IssueCard = memo(function IssueCard(item: ItemProps) {
  const { issue, context, isCursor, isPeeked, isSelected, isSelecting } = item;
  const [isHovered, hover] = useHover();
  const isInHand = isHovered || isCursor;
  const isCrowded =
    issue.estimate_point ?? issue.type_id ?? (!context.showsPlans && issue.start_date);
  const show = itemProperty(item, factsOf(issue, context), isCrowded ? 1 : 2);
  const key = context.properties.key ? context.keyOf(issue) : '';
  const due = show('target_date', isInHand);
  const dueText = issue.target_date ? formatDate(issue.target_date, context.today) : '';
  const isDueBelow = key.length + dueText.length > TOP_LETTERS;
  const dates = recordDates(item);
  const look = clsx(
    'absolute inset-1 flex flex-col rounded-lg border py-1.5 ps-2.75 pe-2.25',
    !isCursor && !isPeeked && !isSelected && 'bg-raised',
  );
  return (
    <div data-card {...itemAttributes(item, look)} {...hover}>
      <div className="flex h-6 shrink-0 items-center gap-1">
        {(isInHand || isSelecting) && <SelectBox item={item} className="-ms-1.25 -me-0.5 size-6" />}
        <span className="text-sm whitespace-nowrap text-second">{key}</span>
        <div className={CORNER}>
          {!isDueBelow && due}
          <span className="flex gap-1.5 empty:hidden">{itemCounts(item)}</span>
        </div>
        {show('assignee_ids', true)}
      </div>
      <div dir="auto" className="line-clamp-2 wrap-anywhere">
        {issue.parent_id && (
          <span className="me-1">
            <ParentKey issue={issue} context={context} />
          </span>
        )}
        <TitleLink issue={issue} context={context} className="-outline-offset-1" isInText />
      </div>
      <div className={`${LINE} mt-auto`}>
        {show('priority')}
        {show('type_id')}
        {!context.isGroupedByState && show('state_id')}
        {isDueBelow && due}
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

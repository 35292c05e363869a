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

export const ROW_HEIGHT = 36;
const VALUE_LETTERS = 56;

/** As the list narrows, the chips that say least make way for the title. */
const CHIPS =
  'flex max-w-1/2 shrink-0 items-center gap-1.5 @max-xl:hidden @5xl:max-w-3/5 @max-4xl:*:data-[field^=cycle]:hidden @max-5xl:*:data-[field^=module]:hidden @max-5xl:*:data-[field^=start]:hidden @max-3xl:*:data-[field^=property]:hidden @max-3xl:*:data-[field^=estimate]:hidden';

export const IssueRow = memo(function IssueRow(item: ItemProps) {
  const { issue, context, isCursor, isSelecting } = item;
  const [isHovered, hover] = useHover();
  const isInHand = isHovered || isCursor;
  const facts = factsOf(issue, context);
  const show = itemProperty(item, facts);
  return (
    <div {...itemAttributes(item, 'flex h-full items-center gap-2 ps-8 pe-3.5')} {...hover}>
      {(isInHand || isSelecting) && (
        <SelectBox item={item} className="absolute inset-y-0 start-1 w-6" />
      )}
      {show('priority')}
      {show('type_id') ?? (context.properties.issue_type && <span className="w-4 shrink-0" />)}
      {context.properties.key && (
        <span
          className="shrink-0 text-sm whitespace-nowrap text-second @max-md:hidden"
          style={{ minWidth: `${context.keyWidth}ch` }}
        >
          {context.keyOf(issue)}
        </span>
      )}
      {show('state_id')}
      {issue.parent_id && <ParentKey issue={issue} context={context} />}
      <TitleLink issue={issue} context={context} className="mr-auto min-w-16 truncate" />
      <div className={CHIPS}>
        {isInHand && !facts.text.label_ids && show('label_ids', true)}
        {isInHand && !issue.target_date && show('target_date', true)}
        {itemCounts(item)}
        {itemValues(item, VALUE_LETTERS)}
        {show('label_ids')}
        {show('module_ids')}
        {show('cycle_id')}
        {show('estimate_point')}
        {show('start_date')}
        {show('target_date')}
        {recordDates(item)}
      </div>
      {show('assignee_ids', true)}
    </div>
  );
});

import { issueKey } from '@slipway/shared-types';
import clsx from 'clsx';
import { memo } from 'react';
import { usePropertyFacts } from '../properties/use-property-facts';
import { IssueItem, TitleLink, type ItemProps } from './issue-item';
import { ItemProperty } from './item-property';

/** With the space around it. */
export const CARD_HEIGHT = 114;

export const IssueCard = memo(function IssueCard(item: ItemProps) {
  const { issue, context, isCursor, isPeeked } = item;
  const facts = usePropertyFacts(issue);
  const shown = { item, facts };
  return (
    <IssueItem
      {...item}
      className={clsx(
        'absolute inset-1 flex flex-col rounded-lg border ps-2.75 pe-2.25 pt-1.5 pb-1.5',
        !isCursor && !isPeeked && 'bg-raised',
      )}
    >
      {(isInHand) => (
        <>
          <div className="flex h-6 shrink-0 items-center gap-1">
            <span className="flex-1 truncate text-sm text-third">
              {issueKey(context.project, issue)}
            </span>
            <ItemProperty property="target_date" {...shown} offersEmpty={isInHand} />
            <ItemProperty property="assignee_ids" {...shown} offersEmpty />
          </div>
          <TitleLink issue={issue} context={context} className="line-clamp-2 wrap-anywhere" />
          <div className="mt-auto flex h-6 shrink-0 items-center gap-2">
            <ItemProperty property="priority" {...shown} />
            {context.groupBy !== 'state_id' && <ItemProperty property="state_id" {...shown} />}
            <ItemProperty property="label_ids" {...shown} offersEmpty={isInHand} />
          </div>
        </>
      )}
    </IssueItem>
  );
});

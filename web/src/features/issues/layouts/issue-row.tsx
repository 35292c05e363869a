import { issueKey } from '@slipway/shared-types';
import { memo } from 'react';
import { usePropertyFacts } from '../properties/use-property-facts';
import { IssueItem, TitleLink, type ItemProps } from './issue-item';
import { ItemProperty } from './item-property';

export const ROW_HEIGHT = 36;

export const IssueRow = memo(function IssueRow(item: ItemProps) {
  const { issue, context } = item;
  const facts = usePropertyFacts(issue);
  const shown = { item, facts };
  const { project } = context;
  return (
    <IssueItem {...item} className="flex h-full items-center gap-2 ps-4 pe-3.5">
      {(isInHand) => (
        <>
          <ItemProperty property="priority" {...shown} />
          <span
            className="shrink-0 text-sm whitespace-nowrap text-third @max-md:hidden"
            style={{ minWidth: `${context.keyWidth}ch` }}
          >
            {issueKey(project, issue)}
          </span>
          <ItemProperty property="state_id" {...shown} />
          <TitleLink issue={issue} context={context} className="min-w-16 truncate" />
          <div className="ms-auto flex max-w-1/2 shrink-0 items-center gap-1.5 @max-xl:hidden">
            {isInHand && !facts.text.label_ids && (
              <ItemProperty property="label_ids" {...shown} offersEmpty />
            )}
            {isInHand && !issue.target_date && (
              <ItemProperty property="target_date" {...shown} offersEmpty />
            )}
            <ItemProperty property="label_ids" {...shown} />
            <ItemProperty property="start_date" {...shown} className="@max-4xl:hidden" />
            <ItemProperty property="target_date" {...shown} />
          </div>
          <ItemProperty
            property="assignee_ids"
            {...shown}
            offersEmpty
            className="@max-xl:ms-auto"
          />
        </>
      )}
    </IssueItem>
  );
});

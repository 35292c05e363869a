import { archiveIssues, callOf } from '@slipway/shared-types';
import type { ReactElement, ReactNode } from 'react';
import { usePerform } from '../../../data/use-perform';
import { Banner } from '../../../ui/banner';
import { Button } from '../../../ui/button';
import { TimeAgo } from '../../../ui/time-ago';
import { ActivityFeed } from '../../activity/activity-feed';
import { AddReaction, Reactions } from '../../comments/reactions';
import { IssueWidgets } from '../../issue-widgets/issue-widgets';
import { useIssueActions } from '../use-issue-actions';
import { IssueText, type IssueDetailProps } from './issue-detail';

interface IssueBodyProps extends IssueDetailProps {
  statusSlot: HTMLElement | null;
  /** What stands under the description, where there is no sidebar for it. */
  properties: ReactNode;
}

/** All of an issue in one column, the same in the peek panel and on its page. */
export function IssueBody({ statusSlot, properties, ...detail }: IssueBodyProps): ReactElement {
  const { issue } = detail;
  const target = { issue_id: issue.id, comment_id: null };
  return (
    <div className="flex min-w-0 flex-col gap-4">
      <ArchivedBanner {...detail} />
      <div className="flex flex-col gap-1">
        <IssueText {...detail} statusSlot={statusSlot} />
        <div
          role="group"
          aria-label="Reactions to the issue"
          className="flex flex-wrap items-center gap-1"
        >
          <Reactions target={target} />
          <AddReaction target={target} label="React to this issue" />
        </div>
      </div>
      {properties}
      <IssueWidgets {...detail} />
      <ActivityFeed issue={issue} />
    </div>
  );
}

function ArchivedBanner({ issue, canEdit }: IssueDetailProps): ReactNode {
  const { perform } = usePerform();
  const label = `${useIssueActions().nameOf(issue)} restored`;
  if (!issue.archived_at) return null;
  const call = callOf(archiveIssues, { ids: [issue.id], archived: false });
  const restore = canEdit && (
    <Button size="sm" onClick={() => perform(call, { label })}>
      Restore
    </Button>
  );
  return (
    <Banner kind="warning" action={restore}>
      This issue is archived · <TimeAgo time={issue.archived_at} />
    </Banner>
  );
}

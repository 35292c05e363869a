import { durationText, type Worklog } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { FeedLine } from '../activity/activity-line';
import { Value } from '../activity/names';

export function WorklogLine({ worklog }: { worklog: Worklog }): ReactElement {
  return (
    <FeedLine actor={worklog.logged_by} at={worklog.created_at}>
      logged <Value>{durationText(worklog.duration)}</Value>
    </FeedLine>
  );
}

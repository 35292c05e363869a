import type { Activity } from '@slipway/shared-types';
import { memo, type ReactElement } from 'react';
import { TimeAgo } from '../../ui/time-ago';
import { MemberAvatar } from '../members/member-avatar';
import { PersonName } from './names';
import { sentenceFor } from './sentences';

interface ActivityLineProps {
  entry: Activity;
  /** The issue has been in another project. */
  hasMoved: boolean;
}

export const ActivityLine = memo(function ActivityLine({
  entry,
  hasMoved,
}: ActivityLineProps): ReactElement {
  return (
    <div className="flex items-start gap-2 py-1 text-sm text-second normal-nums">
      <MemberAvatar userId={entry.actor} size="xs" decorative />
      <p className="min-w-0 wrap-anywhere">
        <PersonName id={entry.actor} /> {sentenceFor(entry, hasMoved)}{' '}
        <span className="whitespace-nowrap text-third">
          · <TimeAgo time={entry.created_at} />
        </span>
      </p>
    </div>
  );
});

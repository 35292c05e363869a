import type { Activity } from '@slipway/shared-types';
import { memo, type ReactElement, type ReactNode } from 'react';
import { TimeAgo } from '../../ui/time-ago';
import { MemberAvatar } from '../members/member-avatar';
import { PersonName } from './names';
import { sentenceFor } from './sentences';

interface ActivityLineProps {
  entry: Activity;
  /** The issue has been in another project. */
  hasMoved: boolean;
}

export function FeedLine({
  actor,
  at,
  children,
}: {
  actor: string;
  at: string;
  children: ReactNode;
}): ReactElement {
  return (
    <div className="flex items-start gap-2 py-1 text-sm text-second normal-nums">
      <MemberAvatar userId={actor} size="xs" decorative />
      <p className="min-w-0 wrap-anywhere">
        <PersonName id={actor} /> {children}{' '}
        <span className="whitespace-nowrap text-third">
          · <TimeAgo time={at} />
        </span>
      </p>
    </div>
  );
}

export const ActivityLine = memo(function ActivityLine({
  entry,
  hasMoved,
}: ActivityLineProps): ReactElement {
  return (
    <FeedLine actor={entry.actor} at={entry.created_at}>
      {sentenceFor(entry, hasMoved)}
    </FeedLine>
  );
});

import {
  Comment,
  describeEvent,
  PageComment,
  type Notification,
  type NotificationEvent,
} from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useRow } from '../../data/use-rows';
import { TimeAgo } from '../../ui/time-ago';

function EventLine({
  entry,
  event,
}: {
  entry: Notification;
  event: NotificationEvent;
}): ReactElement {
  const { replica } = useSession().client;
  const comments = [useRow(Comment, event.comment_id), useRow(PageComment, event.comment_id)];
  const quote = comments.find(Boolean)?.comment_stripped;
  return (
    <li>
      <p className="flex items-baseline justify-between gap-3 text-second">
        {describeEvent(replica, entry, event)}
        <TimeAgo time={event.at} className="shrink-0 text-sm" />
      </p>
      {quote && (
        <p dir="auto" className="line-clamp-3 border-s-2 border-line-strong ps-2 wrap-anywhere">
          {quote}
        </p>
      )}
    </li>
  );
}

/** What has happened, above the subject, so that it need not be looked for. */
export function EntryNews({ entry }: { entry: Notification }): ReactElement {
  return (
    <ul aria-label="What is new" className="flex flex-col gap-1 rounded-lg border bg-app px-3 py-2">
      {entry.events.toReversed().map((event, index) => (
        <EventLine key={index} entry={entry} event={event} />
      ))}
    </ul>
  );
}

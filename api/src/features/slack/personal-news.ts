import {
  describeEvent,
  isSameValue,
  Issue,
  Notification,
  type LogEntry,
} from '@slipway/shared-types';
import { rowBefore } from '../../core/log/log-entry';
import type { Services } from '../../core/services';
import { pathOf, quoteOf } from '../notifications/compose-mail';
import { keyOf, readSubjects, titleOf } from '../notifications/read-subjects';
import { viewerOf } from './cards';
import type { News } from './project-news';
import type { Account } from './slack-stores';

/** The notification with those of its events that an entry has added. */
function addedBy(entry: LogEntry, { user_id, told_up_to }: Account): Notification | undefined {
  if (entry.entity !== Notification.name || entry.seq <= told_up_to) return undefined;
  const [before, after] = [rowBefore(entry), entry.data] as (Notification | null | undefined)[];
  if (after?.receiver !== user_id) return undefined;
  const events = after.events.filter(
    (event) => !before?.events.some((known) => isSameValue(known, event)),
  );
  return events.length > 0 ? { ...after, events } : undefined;
}

/** Tells only of what the receiver may read at the time of sending. */
export async function personalNews(
  services: Services,
  account: Account,
  entries: readonly LogEntry[],
): Promise<News[]> {
  const news: News[] = [];
  for (const entry of entries) {
    const added = addedBy(entry, account);
    if (!added) continue;
    const reader = await services.access.freshReaderOf(account.workspace_id, account.user_id);
    if ((await reader.getMany(Notification, [added.id])).length === 0) continue;
    const { slug } = await viewerOf(services, reader);
    const rows = await readSubjects(reader, [added]);
    const issue = rows.get(Issue, added.entity_identifier);
    const kind = added.entity_name === 'page' ? 'Page' : 'Inbox';
    const card = {
      label: issue ? keyOf(rows, issue) : kind,
      url: services.address.url(pathOf(rows, slug, added)),
      title: issue?.name ?? titleOf(rows, added),
      lines: added.events.map((event) => describeEvent(rows, added, event)),
      quote: added.events.map((event) => quoteOf(rows, event)).findLast(Boolean),
    };
    news.push({ seq: entry.seq, card });
  }
  return news;
}

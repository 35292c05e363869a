import {
  compareText,
  Issue,
  LIMITS,
  Member,
  Notification,
  notificationId,
  audience,
  audiencesOf,
  Page,
  reaches,
  rightsIn,
  type NotificationEvent,
  type Transaction,
} from '@slipway/shared-types';

const MOST_EVENTS = 20;
/** One change of more issues than this is one entry for them all. */
const MOST_APART = 5;
const NEVER = new Date(0).toISOString();

export type Subject = Pick<
  Notification,
  'entity_name' | 'entity_identifier' | 'project_id' | 'subject_audience'
>;

export interface News {
  receiver: string;
  subject: Subject;
  event: NotificationEvent;
}

export function subjectOfIssue(issue: Issue): Subject {
  const [subject_audience = null] = Issue.audiences(issue);
  const { id, project_id } = issue;
  return { entity_name: 'issue', entity_identifier: id, project_id, subject_audience };
}

export function subjectOfPage(page: Page): Subject {
  const [subject_audience = null] = Page.audiences(page);
  const { id, project_id } = page;
  return { entity_name: 'page', entity_identifier: id, project_id, subject_audience };
}

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

function keyOf({ kind, actor, field, comment_id }: NotificationEvent): string {
  return [kind, actor, field, comment_id].join();
}

/** Among many issues, the last value does not outdate the others. */
function withMixedMarked(events: readonly NotificationEvent[]): NotificationEvent[] {
  return groupBy(events, keyOf)
    .flatMap((alike) => {
      const last = alike.at(-1);
      const isMixed = alike.some(({ value, is_mixed }) => is_mixed || value !== last?.value);
      return last && isMixed ? { ...last, is_mixed: true } : (last ?? []);
    })
    .toSorted((a, b) => compareText(a.at, b.at));
}

/** A later event takes the place of one that it repeats or outdates. */
function merged(events: readonly NotificationEvent[]): NotificationEvent[] {
  const lastAt = new Map(events.map((event, index) => [keyOf(event), index]));
  const kept = events.filter((event, index) => lastAt.get(keyOf(event)) === index);
  const spare = kept.filter(({ kind }) => !['mentioned', 'assigned', 'unassigned'].includes(kind));
  const dropped = spare.slice(0, Math.max(0, kept.length - MOST_EVENTS));
  return kept.filter((event) => !dropped.includes(event)).slice(-MOST_EVENTS);
}

function enter(tx: Transaction, news: readonly News[], subject: Subject, ids: string[] = []): void {
  const receiver = news[0]?.receiver ?? '';
  const id = notificationId(receiver, subject.entity_name, subject.entity_identifier);
  const known = tx.get(Notification, id);
  const unseen = known && !known.read_at && !known.archived_at ? known : undefined;
  const events = news.map(({ event }) => event);
  const isPersonal = events.some(({ kind }) => kind === 'mentioned' || kind === 'assigned');
  const all = [...(unseen?.events ?? []), ...events];
  const fields = {
    ...subject,
    issue_ids: [...new Set([...ids, ...(unseen?.issue_ids ?? [])])].slice(0, LIMITS.bulk),
    events: merged(subject.entity_name === 'issues' ? withMixedMarked(all) : all),
    notified_at: tx.context.now,
    is_mentioned_notification:
      Boolean(known?.is_mentioned_notification) || events.some(({ kind }) => kind === 'mentioned'),
    read_at: null,
    archived_at: null,
    snoozed_till: isPersonal ? null : (known?.snoozed_till ?? null),
    mailed_up_to: unseen ? (unseen.mailed_up_to ?? unseen.notified_at) : NEVER,
  };
  if (known) tx.update(Notification, known, fields);
  else tx.create(Notification, { id, receiver, reminded_of: null, ...fields });
}

/** Passes over each person's own deeds, and whatever they may not read. */
export function deliver(tx: Transaction, all: readonly News[]): void {
  const others = all.filter(({ receiver, event }) => receiver !== event.actor);
  for (const own of groupBy(others, (news) => news.receiver)) {
    const receiver = own[0]?.receiver ?? '';
    if (tx.get(Member, receiver)?.is_bot) continue;
    const held = new Set(audiencesOf(rightsIn(tx, receiver)));
    const readable = own.filter(({ subject }) => reaches([subject.subject_audience ?? ''], held));

    for (const near of groupBy(readable, ({ subject }) => String(subject.project_id))) {
      const bySubject = groupBy(
        near,
        ({ subject }) => subject.entity_name + subject.entity_identifier,
      );
      const project_id = near[0]?.subject.project_id;
      const isBulk = near.every(
        ({ subject, event }) => subject.entity_name === 'issue' && event.actor,
      );
      if (project_id && isBulk && bySubject.length > MOST_APART) {
        const subject_audience = audience.project(project_id);
        const place = { entity_identifier: project_id, project_id, subject_audience };
        const ids = near.map(({ subject }) => subject.entity_identifier);
        enter(tx, near, { entity_name: 'issues', ...place }, ids);
      } else {
        for (const news of bySubject) if (news[0]) enter(tx, news, news[0].subject);
      }
    }
  }
}

import {
  Activity,
  Comment,
  DescriptionMentions,
  documentName,
  IntakeRequest,
  Issue,
  Notification,
  Page,
  PageComment,
  type Entity,
  type NotificationEvent,
  type Row,
  type RowChange,
} from '@slipway/shared-types';
import type { Effect, ServerTransaction } from '../../core/pipeline/server-transaction';
import { isIncidental } from '../issues/incidental';
import { deliver, subjectOfIssue, subjectOfPage, type News, type Subject } from './deliver';
import { followRequests, requestNews } from './request-news';

type Happening = Omit<NotificationEvent, 'actor' | 'at'> & { actor?: string };
type Mentioning = Row & { mention_ids: string[] };

function newsFor(
  tx: ServerTransaction,
  receivers: readonly string[],
  subject: Subject,
  happening: Happening,
): News[] {
  const event = { actor: tx.context.actor_id, at: tx.context.now, ...happening };
  return receivers.map((receiver) => ({ receiver, subject, event }));
}

/** A row that comes back from the trash is not new. */
function isNew({ before, after }: RowChange): boolean {
  return !before && after?.seq === 0;
}

function newlyMentioned(change: RowChange<Mentioning>): string[] {
  const { before, after } = change;
  if (!before && !isNew(change)) return [];
  return after?.mention_ids.filter((userId) => !before?.mention_ids.includes(userId)) ?? [];
}

/** Of several who were typing, it is not known who wrote a mention, but hardly its subject. */
function mentionsInText(
  tx: ServerTransaction,
  change: RowChange<Mentioning>,
  about: Subject,
  author = tx.context.actor_id,
): News[] {
  const name = documentName({ name: about.entity_name }, about.entity_identifier);
  const editors = tx.savedTexts.find((text) => text.name === name)?.editor_ids ?? [];
  return newlyMentioned(change).flatMap((userId) => {
    const actor = editors.find((editor) => editor !== userId) ?? author;
    return newsFor(tx, [userId], about, { kind: 'mentioned', actor });
  });
}

function commentNews(
  tx: ServerTransaction,
  change: RowChange<Mentioning>,
  about: Subject,
  followers: () => readonly string[],
): News[] {
  const mentioned = newlyMentioned(change);
  const others = isNew(change) ? followers().filter((userId) => !mentioned.includes(userId)) : [];
  return [
    ...newsFor(tx, mentioned, about, { kind: 'mentioned', comment_id: change.id }),
    ...newsFor(tx, others, about, { kind: 'commented', comment_id: change.id }),
  ];
}

function activityNews(tx: ServerTransaction, entry: Activity, issue: Issue): News[] {
  const { field, actor, old_identifier, new_identifier, new_value } = entry;
  const about = subjectOfIssue(issue);
  const assignees = field === 'assignees' && new_identifier ? [new_identifier] : [];
  const formers = field === 'assignees' && old_identifier ? [old_identifier] : [];
  const isTold = ['priority', 'start_date', 'target_date', 'archived_at'].includes(field);
  const value = field === 'state' ? new_identifier : isTold ? new_value : null;
  const coAuthors = field === 'description' ? tx.savedTexts.flatMap((text) => text.editor_ids) : [];
  const others = issue.subscriber_ids.filter(
    (id) => ![...assignees, ...formers, ...coAuthors].includes(id),
  );
  return [
    ...newsFor(tx, assignees, about, { kind: 'assigned', actor }),
    ...newsFor(tx, formers, about, { kind: 'unassigned', actor }),
    ...newsFor(tx, others, about, { kind: 'changed', actor, field, value }),
  ];
}

function gather(tx: ServerTransaction, changes: readonly RowChange[]): News[] {
  const each = <R extends Row>(
    entity: Entity<R>,
    newsOf: (row: R, change: RowChange<R>) => News[] | undefined,
  ): News[] =>
    (changes as readonly RowChange<R>[]).flatMap(
      (change) => (change.entity === entity && change.after && newsOf(change.after, change)) || [],
    );
  const onIssue = (id: string, newsOf: (issue: Issue) => News[]): News[] | undefined => {
    const issue = tx.get(Issue, id);
    return issue && newsOf(issue);
  };
  return [
    ...each(Issue, (issue, change) =>
      isNew(change)
        ? newsFor(tx, issue.assignee_ids, subjectOfIssue(issue), { kind: 'assigned' })
        : [],
    ),
    ...each(Activity, (entry, change) =>
      isNew(change) ? onIssue(entry.issue_id, (issue) => activityNews(tx, entry, issue)) : [],
    ),
    ...each(Comment, ({ issue_id }, change) =>
      onIssue(issue_id, (issue) =>
        commentNews(tx, change, subjectOfIssue(issue), () => issue.subscriber_ids),
      ),
    ),
    ...each(DescriptionMentions, ({ issue_id }, change) =>
      onIssue(issue_id, (issue) => {
        // An accepted request was written by whoever filed it.
        const author = tx.mutationName.startsWith(IntakeRequest.name)
          ? issue.created_by
          : undefined;
        return mentionsInText(tx, change, subjectOfIssue(issue), author);
      }),
    ),
    ...each(IntakeRequest, (request, change) => requestNews(tx, request, change.before)),
    ...each(Page, (page, change) => mentionsInText(tx, change, subjectOfPage(page))),
    ...each(PageComment, ({ page_id, thread_id }, change) => {
      const page = tx.get(Page, page_id);
      if (!page) return undefined;
      return commentNews(tx, change, subjectOfPage(page), () => {
        const thread = tx
          .list(PageComment, { where: { page_id } })
          .filter((other) => thread_id && (other.thread_id ?? other.id) === thread_id);
        return [...new Set([page.owned_by, ...thread.map((other) => other.actor)])];
      });
    }),
  ];
}

/** An entry is read only by those who read its subject, wherever that goes. */
function followSubjects(tx: ServerTransaction, changes: readonly RowChange[]): void {
  const moved = new Map<string, Partial<Subject>>();
  for (const change of changes) {
    const { entity, id, before, after } = change;
    if ((entity !== Issue && entity !== Page) || isNew(change)) continue;
    const [had, has] = [before, after].map((row) => row && entity.audiences(row).join());
    if (had === has) continue;
    if (!after) moved.set(id, { subject_audience: null });
    else
      moved.set(
        id,
        entity === Issue ? subjectOfIssue(after as Issue) : subjectOfPage(after as Page),
      );
  }
  if (moved.size === 0) return;
  for (const row of tx.list(Notification, {
    where: { entity_identifier: { oneOf: [...moved.keys()] } },
  })) {
    // An accepted request's issue has the request's id.
    if (row.entity_name === 'intake_request') continue;
    tx.put(Notification, { ...row, ...moved.get(row.entity_identifier) });
  }
}

/** Comes after the effects that write activity and find mentions, and reads what they wrote. */
export const notify: Effect = (tx) => {
  const changes = tx.changes();
  followSubjects(tx, changes);
  followRequests(tx, changes);
  if (!isIncidental(tx)) deliver(tx, gather(tx, changes));
};

import {
  addSubscribers,
  Comment,
  derivedId,
  DescriptionMentions,
  isSameValue,
  Issue,
  LIMITS,
  Member,
  membershipId,
  parseDocumentName,
  ProjectMember,
  type Transaction,
} from '@slipway/shared-types';
import {
  mayHoldMention,
  mayHoldReference,
  mentionsIn,
  referencesIn,
} from '@slipway/shared-types/editor';
import { cleanHtml } from '../../core/documents/html-conversion';
import type { Effect } from '../../core/pipeline/server-transaction';

const descriptionRowId = (issueId: string): string => derivedId(DescriptionMentions.name, issueId);

export function membersMentionedIn(tx: Transaction, html: string): string[] {
  return mentionsIn(html)
    .slice(0, LIMITS.bulk)
    .filter((userId) => tx.get(Member, userId));
}

function allMentionsOf(tx: Transaction, issue_id: string): string[] {
  const texts = [
    tx.get(DescriptionMentions, descriptionRowId(issue_id)),
    ...tx.list(Comment, { where: { issue_id } }),
  ];
  return texts.flatMap((text) => text?.mention_ids ?? []);
}

/** Brings an issue into line with one of its texts, which mentioned `before` and now `after`. */
export function noteMentions(
  tx: Transaction,
  issueId: string,
  before: readonly string[],
  after: readonly string[],
  subscribes = true,
): void {
  const added = after.filter((userId) => !before.includes(userId));
  const hasLost = before.some((userId) => !after.includes(userId));
  const issue = (hasLost || added.length > 0) && tx.get(Issue, issueId);
  if (!issue) return;

  // Only a mention that has gone needs the other texts, which may still hold it.
  const all = hasLost ? allMentionsOf(tx, issueId) : [...issue.mention_ids, ...added];
  const mentioning = { ...issue, mention_ids: [...new Set(all)].toSorted() };
  if (!isSameValue(issue.mention_ids, mentioning.mention_ids)) tx.put(Issue, mentioning);
  if (!subscribes) return;
  const isInProject = (userId: string): boolean =>
    tx.get(ProjectMember, membershipId(issue.project_id, userId)) !== undefined;
  addSubscribers(tx, mentioning, added.filter(isInProject));
}

function noteDescription(tx: Transaction, documentName: string, html: () => string): void {
  const { entity, id: issue_id } = parseDocumentName(documentName);
  const issue = entity === Issue.name && tx.get(Issue, issue_id);
  if (!issue) return;
  const text = html();
  const mention_ids = membersMentionedIn(tx, text);
  const page_ids = referencesIn(text, 'page').slice(0, LIMITS.bulk);
  const id = descriptionRowId(issue_id);
  const known = tx.get(DescriptionMentions, id);
  if (!known && mention_ids.length + page_ids.length === 0) return;

  const { project_id } = issue;
  if (known) tx.update(DescriptionMentions, known, { mention_ids, page_ids });
  else tx.create(DescriptionMentions, { id, project_id, issue_id, mention_ids, page_ids });
  noteMentions(tx, issue_id, known?.mention_ids ?? [], mention_ids);
}

export const noteDescriptionMentions: Effect = (tx) => {
  for (const { name, html } of tx.seeds) {
    if (mayHoldMention(html) || mayHoldReference(html))
      noteDescription(tx, name, () => cleanHtml(html));
  }
  for (const { name, html } of tx.savedTexts) noteDescription(tx, name, () => html);
};

import {
  Activity,
  Attachment,
  Comment,
  Cycle,
  DescriptionMentions,
  documentName,
  Issue,
  IssueLink,
  IssueProperty,
  Member,
  Reaction,
  reactionId,
  Trash,
  Worklog,
  type Entity,
  type Row,
} from '@slipway/shared-types';
import type { Filter } from 'mongodb';
import { z } from 'zod';
import type { StoredRow } from '../../../core/database/tables';
import type { RowJob } from '../../../core/jobs/job';
import {
  AS_SYSTEM,
  defineServerMutation,
  type ServerTransaction,
} from '../../../core/pipeline/server-transaction';
import type { Services } from '../../../core/services';
import { slicesOf } from '../import-step';
import { Receipt } from '../receipts';
import { Placeholder } from './placeholder';

const ROWS_PER_STEP = 100;

const handOverStep = defineServerMutation({
  name: 'import.hand_over',
  args: z.object({ work: z.custom<(tx: ServerTransaction) => void>() }),
  ...AS_SYSTEM,
  run: (tx, { work }) => work(tx),
});

/** Ids are unique, so wherever the one stands in a row, in a list or a text, it means that person. */
function swapped<Value>(value: Value, from: string, to: string): Value {
  const withoutDoubles = (_key: string, item: unknown): unknown =>
    Array.isArray(item) && item.includes(to) ? [...new Set(item)] : item;
  return JSON.parse(JSON.stringify(value).replaceAll(from, to), withoutDoubles) as Value;
}

/** A reaction's id follows from whose it is, or they could not take it back. */
function moveReaction(tx: ServerTransaction, reaction: Reaction): void {
  const id = reactionId(reaction, reaction.actor, reaction.reaction);
  const receipts = tx.list(Receipt, { where: { row_id: reaction.id } });
  tx.remove(Reaction, reaction.id);
  if (!tx.get(Reaction, id)) tx.put(Reaction, { ...reaction, id });
  for (const receipt of receipts) tx.update(Receipt, receipt, { row_id: id });
}

/** Where each entity can name a person. */
async function placesOf({ tables }: Services, workspace_id: string): Promise<[Entity, string[]][]> {
  const properties = await tables.find(IssueProperty, { workspace_id, relation_type: 'USER' });
  const stamps = ['created_by', 'updated_by'];
  const ofIssue = [
    ...stamps,
    'assignee_ids',
    'subscriber_ids',
    'mention_ids',
    ...properties.map(({ id }) => `property_values.${id}`),
  ];
  return [
    [Comment, [...stamps, 'actor', 'mention_ids']],
    [Attachment, stamps],
    [IssueLink, stamps],
    [Worklog, [...stamps, 'logged_by']],
    [Reaction, ['actor']],
    [Activity, ['actor', 'old_identifier', 'new_identifier']],
    [Cycle, ['owned_by']],
    [IssueProperty, ['default_value']],
    [Issue, ofIssue],
    [Trash, [...ofIssue, 'actor', 'logged_by'].map((field) => `row.${field}`)],
    [Receipt, ['assignee_ids', ...properties.map(({ id }) => id)].map((field) => `given.${field}`)],
  ];
}

/** Rewrites the rows that name a matched placeholder. None of them counts as edited by it. */
export const handOverJob: RowJob<Placeholder> = {
  name: 'hand over a placeholder’s work',
  entity: Placeholder,
  where: { is_handing_over: true },
  async runFor(services, { id: from, matched_to, workspace_id, updated_by: user_id }, stopping) {
    const { tables, documents, pipeline } = services;
    const to = matched_to ?? from;
    const step = (work: (tx: ServerTransaction) => void): Promise<unknown> =>
      pipeline.mutate({ workspace_id, user_id }, handOverStep, { work }, { isBackground: true });
    const ownIds = { _id: { $gt: `${workspace_id}:`, $lt: `${workspace_id};` } };

    for (const { issue_id } of await tables.find(DescriptionMentions, {
      ...ownIds,
      mention_ids: from,
    })) {
      if (stopping.aborted) return;
      const name = documentName(Issue, issue_id);
      const html = (await documents.htmlOf([name])).get(name);
      if (html?.includes(from))
        await documents.replaceHtml(name, html.replaceAll(from, to), user_id, { isImported: true });
    }
    for (const [entity, paths] of await placesOf(services, workspace_id)) {
      const filter: Filter<StoredRow> = { ...ownIds, $or: paths.map((path) => ({ [path]: from })) };
      const naming = await tables.find(entity, filter, { projection: { _id: 0, id: 1 } });
      for (const some of slicesOf(naming, ROWS_PER_STEP)) {
        if (stopping.aborted) return;
        await step((tx) => {
          const rows = some.flatMap(({ id }): Row | [] => tx.get(entity, id) ?? []);
          for (const row of rows) {
            if (entity === Reaction) moveReaction(tx, swapped(row as Reaction, from, to));
            else tx.put(entity, swapped(row, from, to));
          }
        });
      }
    }
    await step((tx) => {
      const placeholder = tx.get(Placeholder, from);
      if (placeholder) tx.update(Placeholder, placeholder, { is_handing_over: false });
      tx.remove(Member, from);
    });
  },
};

import {
  Comment,
  documentName,
  Issue,
  Page,
  type Entity,
  type LogEntry,
  type Row,
} from '@slipway/shared-types';
import { recordStore } from '../../core/documents/document-stores';
import { rowBefore } from '../../core/log/log-entry';
import type { Services } from '../../core/services';
import { textOfHtml } from './terms';

export type SearchedRow = Row & { project_id: string | null; name: string };

/** The entities whose title and text are indexed. Each of their rows has one audience. */
export const SEARCHED: readonly Entity<SearchedRow>[] = [Issue, Page];

/** The row whose words a log entry may have changed. */
export function subjectOf(entry: LogEntry): { entity: string; id: string } | undefined {
  const { entity, id, data, previous, before, after } = entry;
  if (entity === Comment.name) {
    return { entity: Issue.name, id: ((data ?? rowBefore(entry)) as Comment).issue_id };
  }
  if (!SEARCHED.some((searched) => searched.name === entity)) return undefined;
  const isRenamed = previous !== null && 'name' in previous;
  const isMoved = before.join() !== after.join();
  const isRewritten = ['document.saved', 'import.issues'].includes(entry.mutation);
  return isRenamed || isMoved || isRewritten ? { entity, id } : undefined;
}

/** By row: its body as of the last save, then its comments. The caller may read the rows. */
export async function textsOf(
  { database, tables }: Services,
  workspace_id: string,
  entity: Entity<SearchedRow>,
  ids: readonly string[],
): Promise<Map<string, string[]>> {
  const names = ids.map((id) => documentName(entity, id));
  const [records, comments] = await Promise.all([
    database
      .collection(recordStore)
      .find({ _id: { $in: names } })
      .toArray(),
    entity === Issue ? tables.find(Comment, { workspace_id, issue_id: { $in: ids } }) : [],
  ]);
  const bodies = new Map(records.map((record) => [record._id, textOfHtml(record.html)]));
  const texts = new Map(ids.map((id) => [id, [bodies.get(documentName(entity, id)) ?? '']]));
  for (const comment of comments) texts.get(comment.issue_id)?.push(comment.comment_stripped);
  return texts;
}

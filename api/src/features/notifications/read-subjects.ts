import {
  Comment,
  IntakeRequest,
  Issue,
  issueIdsOf,
  issueKey,
  Layer,
  Member,
  Page,
  PageComment,
  Project,
  State,
  type Entity,
  type Notification,
  type Row,
  type RowSource,
} from '@slipway/shared-types';
import type { Reader } from '../../core/reads/reader';

const NOTHING: RowSource = { get: () => undefined, list: () => [] };

/** The rows that some entries name, as far as their receiver may read them now. */
export async function readSubjects(
  reader: Reader,
  entries: readonly Notification[],
): Promise<RowSource> {
  const rows = new Layer(NOTHING);
  const events = entries.flatMap((entry) => entry.events);
  const commentIds = events.flatMap((event) => event.comment_id ?? []);
  const idsOf = (name: Notification['entity_name']): string[] =>
    entries.flatMap((entry) => (entry.entity_name === name ? entry.entity_identifier : []));
  const wanted: [Entity<Row>, string[]][] = [
    [Issue, entries.flatMap(issueIdsOf)],
    [Page, idsOf('page')],
    [IntakeRequest, idsOf('intake_request')],
    [Project, entries.flatMap((entry) => entry.project_id ?? [])],
    [Member, events.flatMap((event) => event.actor ?? [])],
    [State, events.flatMap((event) => (event.field === 'state' && event.value) || [])],
    [Comment, commentIds],
    [PageComment, commentIds],
  ];
  const reading = wanted.map(async ([entity, ids]) => {
    if (ids.length === 0) return;
    for (const row of await reader.getMany(entity, [...new Set(ids)]))
      rows.write(entity, row.id, row);
  });
  await Promise.all(reading);
  return rows;
}

export function keyOf(rows: RowSource, issue: Issue): string {
  return issueKey(rows.get(Project, issue.project_id) ?? { identifier: '' }, issue);
}

export function titleOf(rows: RowSource, entry: Notification): string {
  const { entity_name, entity_identifier: id } = entry;
  if (entity_name === 'page') return rows.get(Page, id)?.name || 'Untitled';
  if (entity_name === 'intake_request') {
    const project = rows.get(Project, entry.project_id ?? '');
    return `Request in ${project?.name}: ${rows.get(IntakeRequest, id)?.name}`;
  }
  if (entity_name === 'issues')
    return `${entry.issue_ids.length} issues in ${rows.get(Project, id)?.name}`;
  const issue = rows.get(Issue, id);
  return issue ? `${keyOf(rows, issue)} ${issue.name}` : '';
}

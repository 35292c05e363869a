import {
  Activity,
  Comment,
  creationOf,
  Cycle,
  EstimatePoint,
  Issue,
  issueKey,
  Label,
  Member,
  Module,
  oldestFirst,
  Project,
  State,
  type UserActivity,
} from '@slipway/shared-types';
import type { Reader } from '../../core/reads/reader';

const LONGEST_QUOTE = 200;

type Entry = Omit<UserActivity, 'issue_detail'>;

function entryOf(comment: Comment): Entry {
  const new_value = comment.comment_stripped.slice(0, LONGEST_QUOTE);
  return { ...creationOf(comment), issue_id: comment.issue_id, field: 'comment', new_value };
}

/** A user's latest issues, changes and comments, as far as the reader may see them. Newest first. */
export async function activityOf(
  reader: Reader,
  userId: string,
  limit: number,
): Promise<UserActivity[]> {
  const project_id = { $in: [...reader.rights.projects.keys()] };
  const latest = { sort: { created_at: -1 }, limit } as const;
  const [created, changes, comments, projects] = await Promise.all([
    reader.find(Issue, { project_id, created_by: userId }, latest),
    reader.find(Activity, { project_id, actor: userId }, latest),
    reader.find(Comment, { project_id, actor: userId }, latest),
    reader.list(Project),
  ]);
  const entries: Entry[] = [...created.map(creationOf), ...changes, ...comments.map(entryOf)]
    .toSorted((a, b) => oldestFirst(b, a))
    .slice(0, limit);
  const found = await reader.getMany(
    Issue,
    entries.map((entry) => entry.issue_id),
  );
  const issues = new Map(found.map((issue) => [issue.id, issue]));
  return entries.flatMap((entry) => {
    const issue = issues.get(entry.issue_id);
    const project = projects.find(({ id }) => id === issue?.project_id);
    if (!issue || !project) return [];
    return { ...entry, issue_detail: { key: issueKey(project, issue), name: issue.name } };
  });
}

/** With names in place of the ids that the reader may look up. */
export async function activityTable(reader: Reader, entries: UserActivity[]): Promise<string[][]> {
  const ids = entries.flatMap((entry) =>
    [entry.old_identifier ?? [], entry.new_identifier ?? []].flat(),
  );
  const unique = [...new Set(ids)];
  const names = new Map<string | null, string>();
  for (const entity of [State, Label, Cycle, Module, Project, Issue]) {
    for (const row of await reader.getMany<State | Label | Cycle | Module | Project | Issue>(
      entity,
      unique,
    ))
      names.set(row.id, row.name);
  }
  for (const row of await reader.getMany(Member, unique)) names.set(row.id, row.display_name);
  for (const row of await reader.getMany(EstimatePoint, unique)) names.set(row.id, row.value);
  const valueOf = (value: string | null, id: string | null): string =>
    [value, names.get(id)].filter(Boolean).join(' ');
  return [
    ['Time', 'Issue', 'Title', 'Action', 'Field', 'Old value', 'New value'],
    ...entries.map((entry) => [
      entry.created_at,
      entry.issue_detail.key,
      entry.issue_detail.name,
      entry.verb,
      entry.field,
      valueOf(entry.old_value, entry.old_identifier),
      valueOf(entry.new_value, entry.new_identifier),
    ]),
  ];
}

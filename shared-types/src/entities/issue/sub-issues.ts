import { LIMITS } from '../../limits';
import type { RowSource } from '../../sync/row-source';
import { Issue } from './issue';

export function subIssuesOf(rows: RowSource, { id, project_id }: Issue): readonly Issue[] {
  return rows.list(Issue, { where: { project_id, parent_id: id } });
}

/** The issues under these, level by level. */
export function levelsUnder(rows: RowSource, issues: readonly Issue[]): Issue[][] {
  const levels: Issue[][] = [];
  for (let level = issues; levels.length <= LIMITS.nesting;) {
    const next = level.flatMap((issue) =>
      issue.sub_issues_count > 0 ? subIssuesOf(rows, issue) : [],
    );
    if (next.length === 0) break;
    levels.push(next);
    level = next;
  }
  return levels;
}

/** Why an issue cannot be under the parent that it names, if it cannot. */
export function parentProblem(rows: RowSource, issue: Issue): string | undefined {
  if (issue.parent_id === null) return undefined;
  const parent = rows.get(Issue, issue.parent_id);
  if (parent?.project_id !== issue.project_id)
    return 'The parent must be an issue of this project.';

  let depth = 1;
  for (let above: Issue | undefined = parent; above && depth <= LIMITS.nesting; depth += 1) {
    if (above.id === issue.id) {
      return above === parent
        ? 'An issue cannot be its own parent.'
        : `“${parent.name}” is under “${issue.name}”, so it cannot also be its parent.`;
    }
    above = above.parent_id ? rows.get(Issue, above.parent_id) : undefined;
  }
  if (depth + levelsUnder(rows, [issue]).length > LIMITS.nesting) {
    return `Issues can be nested at most ${LIMITS.nesting} levels deep.`;
  }
  if (parent.sub_issues_count >= LIMITS.bulk) {
    return `An issue can have at most ${LIMITS.bulk} sub-issues.`;
  }
  return undefined;
}

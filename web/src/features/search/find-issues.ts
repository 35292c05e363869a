import { issueKey, type Issue, type Project } from '@slipway/shared-types';
import { foldText } from '@slipway/shared-types/fold-text';

export interface FoundIssue {
  issue: Issue;
  key: string;
}

/** Rows are immutable, so each title is folded once however often it is searched. */
const foldedTitles = new WeakMap<Issue, string>();

function foldedTitle(issue: Issue): string {
  let title = foldedTitles.get(issue);
  if (title === undefined) foldedTitles.set(issue, (title = foldText(issue.name)));
  return title;
}

/** The issues whose key or number was typed, then the latest whose titles hold every word. */
export function findIssues(
  issues: readonly Issue[],
  projects: readonly Project[],
  query: string,
  limit: number,
): FoundIssue[] {
  const wanted = foldText(query);
  if (!wanted) return [];
  const words = wanted.split(/\s+/);
  const [, identifier, number] = /^(?:(.+)[- ])?(\d+)$/.exec(wanted) ?? [];
  const projectById = new Map(projects.map((project) => [project.id, project]));

  const named: Issue[] = [];
  const latest: Issue[] = [];
  // Later rows tend to be newer, and once the list is full an older one need not be read.
  for (const issue of issues.toReversed()) {
    const project = projectById.get(issue.project_id);
    if (!project) continue;
    const isNamed =
      issue.sequence_id === Number(number) &&
      (!identifier || identifier === foldText(project.identifier));
    const isTooOld = issue.updated_at < (latest[limit - 1]?.updated_at ?? '');
    if (isNamed) named.unshift(issue);
    else if (!isTooOld && words.every((word) => foldedTitle(issue).includes(word))) {
      const place = latest.findLastIndex((other) => other.updated_at > issue.updated_at) + 1;
      latest.splice(place, 0, issue);
      if (latest.length > limit) latest.pop();
    }
  }
  return [...named, ...latest].slice(0, limit).map((issue) => ({
    issue,
    key: issueKey(projectById.get(issue.project_id) as Project, issue),
  }));
}

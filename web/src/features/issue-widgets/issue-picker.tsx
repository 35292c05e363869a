import { Issue, issueSet, type Project } from '@slipway/shared-types';
import { useMemo, useState, type ReactElement } from 'react';
import { useRows } from '../../data/use-rows';
import { useSetState } from '../../data/use-sync-status';
import { Dialog } from '../../ui/dialog';
import { useJoinedProjects } from '../projects/use-projects';
import { findIssues } from '../search/find-issues';
import { IssueSearchList } from './issue-search-list';

const MOST_ROWS = 30;

export interface IssueChoice {
  /** Says what choosing does: "Set the parent of ENG-1". */
  title: string;
  /** The issue that the choice is for. It is not offered. */
  subject: Pick<Issue, 'id' | 'project_id'>;
  /** Whether a project's issues are offered. */
  searches(project: Project): boolean;
  /** Why an issue cannot be chosen, in a word or two. */
  obstacleTo(issue: Issue): string | undefined;
  /** False keeps the picker open. */
  onChoose(issue: Issue): boolean;
}

/** In one pass, without sorting a project's issues. */
function newestOf(issues: readonly Issue[], projectId: string): Issue[] {
  const newest: Issue[] = [];
  for (let at = issues.length - 1; at >= 0; at -= 1) {
    const issue = issues[at];
    if (issue?.project_id !== projectId || issue.archived_at) continue;
    const place = newest.findLastIndex((other) => other.created_at >= issue.created_at) + 1;
    if (place < MOST_ROWS) newest.splice(place, 0, issue);
    if (newest.length > MOST_ROWS) newest.pop();
  }
  return newest;
}

/** Finds an issue by key or title among those that this browser holds. */
export function IssuePicker({
  title,
  subject,
  searches,
  obstacleTo,
  onChoose,
  onClose,
}: IssueChoice & { onClose: () => void }): ReactElement {
  const issues = useRows(Issue);
  const joined = useJoinedProjects();
  const { status } = useSetState(issueSet(subject.project_id));
  const [query, setQuery] = useState('');
  const wanted = query.trim();

  const found = useMemo(() => {
    const matches = wanted
      ? findIssues(issues, joined.filter(searches), wanted, MOST_ROWS).map(({ issue }) => issue)
      : newestOf(issues, subject.project_id);
    return matches.filter((issue) => issue.id !== subject.id);
  }, [issues, joined, searches, wanted, subject.id, subject.project_id]);

  return (
    <Dialog open bare title={title} onOpenChange={onClose}>
      <IssueSearchList
        title={title}
        query={query}
        onQueryChange={setQuery}
        found={found}
        isLoading={status === 'loading'}
        isDisabled={(issue) => Boolean(obstacleTo(issue))}
        hintOf={(issue) => obstacleTo(issue) ?? (issue.archived_at && 'Archived')}
        onSelect={(issue) => onChoose(issue) && onClose()}
      />
    </Dialog>
  );
}

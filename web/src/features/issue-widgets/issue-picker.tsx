import { Issue, issueSet, type Project } from '@slipway/shared-types';
import { Command } from 'cmdk';
import { useMemo, useState, type ReactElement } from 'react';
import { useRows } from '../../data/use-rows';
import { useSetState } from '../../data/use-sync-status';
import { Dialog } from '../../ui/dialog';
import { OVERLAY_ITEM_CLASS } from '../../ui/overlay';
import { useJoinedProjects } from '../projects/use-projects';
import { findIssues } from '../search/find-issues';
import { IssueKey, IssueStateIcon } from './issue-marks';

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

  const offered = found.filter((issue) => !obstacleTo(issue));
  const [pointedId, setPointedId] = useState('');
  const pointed = offered.find((issue) => issue.id === pointedId) ?? offered[0];

  return (
    <Dialog open bare title={title} onOpenChange={onClose}>
      <Command
        label={title}
        shouldFilter={false}
        vimBindings={false}
        loop
        value={pointed?.id ?? ''}
        onValueChange={setPointedId}
        className="flex min-h-0 flex-col outline-none"
      >
        <p aria-hidden className="truncate px-4 pt-3 text-sm text-third">
          {title}
        </p>
        <Command.Input
          dir="auto"
          value={query}
          onValueChange={(text) => {
            setQuery(text);
            setPointedId('');
          }}
          placeholder="Search by key or title…"
          className="h-10 w-full shrink-0 border-b bg-transparent px-4 text-doc outline-none"
        />
        <Command.List label="Issues" className="max-h-80 scroll-py-2 overflow-y-auto p-2">
          {found.map((issue) => {
            const obstacle = obstacleTo(issue);
            const hint = obstacle ?? (issue.archived_at && 'Archived');
            return (
              <Command.Item
                key={issue.id}
                value={issue.id}
                disabled={Boolean(obstacle)}
                onSelect={() => onChoose(issue) && onClose()}
                className={OVERLAY_ITEM_CLASS}
              >
                <IssueStateIcon issue={issue} />
                <IssueKey issue={issue} />
                <span className="flex-1 truncate">
                  <bdi>{issue.name}</bdi>
                </span>
                {hint && <span className="shrink-0 text-sm text-third">{hint}</span>}
              </Command.Item>
            );
          })}
        </Command.List>
        {found.length === 0 && (
          <p role="status" className="px-4 pb-4 text-third">
            {status === 'loading' ? 'Issues are still loading…' : 'No other issue matches.'}
          </p>
        )}
      </Command>
    </Dialog>
  );
}

import { Issue, issueSet, LIMITS, type Project } from '@slipway/shared-types';
import { useMemo, useState, type KeyboardEvent, type ReactElement } from 'react';
import { useRows } from '../../data/use-rows';
import { useSet } from '../../data/use-sync-status';
import { Button } from '../../ui/button';
import { countOf } from '../../ui/count-of';
import { Dialog } from '../../ui/dialog';
import { IssueSearchList } from './issue-search-list';
import { findIssues } from '../search/find-issues';

const MOST_ROWS = 50;

interface ChooseIssuesProps {
  /** Says what choosing does: "Add issues to Cycle 4". */
  title: string;
  /** The button's first word. */
  verb: string;
  isDangerous?: boolean;
  project: Project;
  /** The issues that are not offered, beside the archived ones. */
  isLeftOut?(issue: Issue): boolean;
  /** A word or two beside an issue, such as the cycle that it would leave. */
  hintOf?(issue: Issue): string | undefined;
  /** False keeps the dialog open. */
  onChoose(issueIds: string[]): boolean;
  onClose(): void;
}

/** Open issues come before completed ones, and newer before older. */
function likeliest(issues: readonly Issue[]): Issue[] {
  const isDone = (issue: Issue): number => Number(issue.completed_at !== null);
  return issues
    .toSorted((a, b) => isDone(a) - isDone(b) || b.sequence_id - a.sequence_id)
    .slice(0, MOST_ROWS);
}

function selectingLabel(matches: number): string {
  if (matches <= MOST_ROWS) return matches > 1 ? `Select these ${matches}` : 'Select these';
  return `Select ${matches < LIMITS.bulk ? 'all' : 'the latest'} ${countOf(matches, 'issue')}`;
}

/** Picks several of a project's issues. The choice is kept from one search to the next. */
export function ChooseIssuesDialog(props: ChooseIssuesProps): ReactElement {
  const { title, verb, isDangerous, project, isLeftOut, hintOf, onChoose, onClose } = props;
  const issues = useRows(Issue, { project_id: project.id });
  const { status } = useSet(issueSet(project.id));
  const [query, setQuery] = useState('');
  const [chosen, setChosen] = useState<string[]>([]);
  /** What had been chosen, while it is listed in place of the matches. */
  const [reviewed, setReviewed] = useState<Issue[]>();
  const wanted = query.trim();

  const matches = useMemo(() => {
    const offered = issues.filter((issue) => !issue.archived_at && !isLeftOut?.(issue));
    if (!wanted) return likeliest(offered);
    return findIssues(offered, [project], wanted, LIMITS.bulk).map(({ issue }) => issue);
  }, [issues, isLeftOut, project, wanted]);
  const found = reviewed ?? matches.slice(0, MOST_ROWS);
  const unseen = chosen.filter((id) => !found.some((issue) => issue.id === id)).length;

  function review(): void {
    const ids = new Set(chosen);
    setQuery('');
    setReviewed(issues.filter(({ id }) => ids.has(id)));
  }

  const choose = (ids: string[]): void =>
    setChosen([...new Set([...chosen, ...ids])].slice(0, LIMITS.bulk));
  const toggle = (id: string): void =>
    chosen.includes(id) ? setChosen(chosen.filter((other) => other !== id)) : choose([id]);
  function finish(): void {
    if (chosen.length > 0 && onChoose(chosen)) onClose();
  }
  function finishOnKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.metaKey || event.ctrlKey)) return;
    event.preventDefault();
    finish();
  }

  return (
    <Dialog open bare title={title} onOpenChange={onClose}>
      <IssueSearchList
        title={title}
        query={query}
        onQueryChange={(text) => {
          setQuery(text);
          setReviewed(undefined);
        }}
        found={found}
        isLoading={status === 'loading'}
        chosenIds={chosen}
        hintOf={hintOf}
        onSelect={({ id }) => toggle(id)}
        onKeyDown={finishOnKey}
      />
      {unseen > 0 && (
        <p className="flex shrink-0 items-center justify-between border-t px-4 py-2 text-second">
          {countOf(unseen, 'chosen issue')} not shown here
          <Button size="sm" variant="ghost" onClick={review}>
            Show all chosen
          </Button>
        </p>
      )}
      <div className="flex shrink-0 flex-wrap items-center gap-2 border-t p-3">
        <Button
          variant="ghost"
          disabled={matches.length === 0 || reviewed !== undefined}
          onClick={() => choose(matches.map((issue) => issue.id))}
        >
          {selectingLabel(matches.length)}
        </Button>
        <Button className="ms-auto" onClick={onClose}>
          Cancel
        </Button>
        <Button
          variant={isDangerous ? 'danger' : 'primary'}
          shortcut="Mod Enter"
          disabled={chosen.length === 0}
          onClick={finish}
        >
          {verb} {chosen.length > 0 ? countOf(chosen.length, 'issue') : 'issues'}
        </Button>
      </div>
    </Dialog>
  );
}

import { callOf, compareByAge, Issue, updateIssue } from '@slipway/shared-types';
import clsx from 'clsx';
import { ChevronRight, X } from 'lucide-react';
import { memo, useState, type ReactElement } from 'react';
import { usePerform } from '../../data/use-perform';
import { useRows } from '../../data/use-rows';
import { IconButton } from '../../ui/icon-button';
import { WIDGET_ACTIONS, WIDGET_ROW } from '../../ui/widget-section';
import { useIssueActions } from '../issues/use-issue-actions';
import { IssueLine } from './issue-marks';

const PAGE = 50;
/** Deeper levels share the last indent, so that their titles keep some room. */
const MOST_INDENTS = 6;

interface Level {
  canEdit: boolean;
  depth: number;
  /** Whether rows keep room for an arrow, because one among them has sub-issues. */
  hasArrows: boolean;
}

/** An issue that has no number yet is the newest. */
function compareSubIssues(a: Issue, b: Issue): number {
  return (a.sequence_id || Infinity) - (b.sequence_id || Infinity) || compareByAge(a, b);
}

const SubIssueRow = memo(function SubIssueRow({ issue, ...level }: Level & { issue: Issue }) {
  const { canEdit, depth, hasArrows } = level;
  const { perform } = usePerform();
  const { nameOf } = useIssueActions();
  const [isOpen, setOpen] = useState(false);
  const name = nameOf(issue);

  function detach(): void {
    const call = callOf(updateIssue, { id: issue.id, patch: { parent_id: null } });
    perform(call, { label: `${name} is no longer a sub-issue`, announce: true });
  }

  return (
    <li>
      <div
        className={WIDGET_ROW}
        style={{ paddingInlineStart: `${0.75 + Math.min(depth, MOST_INDENTS)}rem` }}
      >
        {hasArrows && (
          <span className="-ms-1.5 -me-1 flex w-5 shrink-0">
            {issue.sub_issues_count > 0 && (
              <IconButton
                label={`Sub-issues of ${name}`}
                size="xs"
                aria-expanded={isOpen}
                onClick={() => setOpen(!isOpen)}
              >
                <ChevronRight className={clsx('transition-transform', isOpen && 'rotate-90')} />
              </IconButton>
            )}
          </span>
        )}
        <IssueLine issue={issue} />
        {canEdit && (
          <span className={clsx(WIDGET_ACTIONS, '-ms-1.5')}>
            <IconButton label={`Detach ${name}`} onClick={detach}>
              <X />
            </IconButton>
          </span>
        )}
      </div>
      {isOpen && issue.sub_issues_count > 0 && (
        <ul>
          <SubIssueRows parent={issue} canEdit={canEdit} depth={depth + 1} />
        </ul>
      )}
    </li>
  );
});

export function SubIssueRows({
  parent,
  canEdit,
  depth,
}: Omit<Level, 'hasArrows'> & { parent: Issue }): ReactElement {
  const children = useRows(Issue, { parent_id: parent.id }).toSorted(compareSubIssues);
  const [shown, setShown] = useState(PAGE);
  const hasArrows = depth > 0 || children.some((child) => child.sub_issues_count > 0);
  return (
    <>
      {children.slice(0, shown).map((child) => (
        <SubIssueRow key={child.id} issue={child} {...{ canEdit, depth, hasArrows }} />
      ))}
      {children.length > shown && (
        <li>
          <button
            type="button"
            onClick={() => setShown(shown + PAGE)}
            className={clsx(WIDGET_ROW, 'w-full text-second -outline-offset-2')}
          >
            Show more ({children.length - shown} left)
          </button>
        </li>
      )}
    </>
  );
}

import type { ReactElement } from 'react';
import { groupIssues } from './arrange-issues';
import {
  IssueEnd,
  IssueKey,
  IssueLabels,
  IssueLink,
  IssuePriority,
  IssueState,
} from './issue-parts';
import { isShown, type LayoutProps, type PartProps } from './issue-parts';
import { GroupHeading } from './public-list';
import { WindowList } from './window-list';

const CARD_HEIGHT = 114;

function Card(part: PartProps): ReactElement {
  const { board } = part;
  return (
    <li style={{ height: CARD_HEIGHT }} className="p-1">
      <div className="relative flex h-full flex-col rounded-lg border bg-raised px-2.75 py-1.5 hover:border-line-strong has-aria-[current]:border-accent">
        <div className="flex h-6 shrink-0 items-center gap-1.5">
          {isShown(board, 'state') && <IssueState {...part} />}
          <span className="me-auto flex">{isShown(board, 'key') && <IssueKey {...part} />}</span>
          <IssueEnd {...part} />
        </div>
        <IssueLink {...part} className="line-clamp-2 wrap-anywhere" />
        <div className="mt-auto flex h-5.5 shrink-0 flex-wrap items-center gap-2 overflow-hidden">
          <span className="flex h-5.5 items-center empty:hidden">
            {isShown(board, 'priority') && <IssuePriority {...part} />}
          </span>
          {isShown(board, 'labels') && <IssueLabels {...part} />}
        </div>
      </div>
    </li>
  );
}

export function PublicKanban({ issues, ...rest }: LayoutProps): ReactElement {
  const { board } = rest;
  const groups = groupIssues(board, issues).filter(
    (group) => group.issues.length > 0 || board.display_filters.show_empty_groups !== false,
  );
  return (
    <div className="flex min-h-0 flex-1 gap-1 overflow-x-auto bg-app px-2">
      {groups.map((group) => (
        <section
          key={group.id}
          aria-label={group.name}
          className="flex max-w-88 min-w-68 flex-1 flex-col"
        >
          <div className="px-3 pt-1">
            <GroupHeading board={board} group={group} />
          </div>
          <WindowList
            label={`Issues in ${group.name}`}
            items={group.issues}
            height={CARD_HEIGHT}
            render={(issue) => <Card key={issue.id} issue={issue} {...rest} />}
          />
        </section>
      ))}
    </div>
  );
}

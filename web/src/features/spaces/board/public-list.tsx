import type { PublicBoard, PublicIssue } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { groupIssues, type Group } from './arrange-issues';
import {
  IssueEnd,
  IssueKey,
  IssueLabels,
  IssueLink,
  IssuePriority,
  IssueState,
} from './issue-parts';
import { isShown, ValueIcon, type LayoutProps, type PartProps } from './issue-parts';
import { WindowList } from './window-list';

export function GroupHeading({ board, group }: { board: PublicBoard; group: Group }): ReactElement {
  return (
    <h2 className="flex h-row shrink-0 items-center gap-2 font-semibold">
      <ValueIcon board={board} value={group} />
      <bdi className="truncate">{group.name}</bdi>{' '}
      <span className="font-normal text-second">{group.issues.length}</span>
    </h2>
  );
}

export function PublicRow(part: PartProps): ReactElement {
  const { board } = part;
  return (
    <li className="relative flex h-row items-center gap-2.5 px-4 hover:bg-hover has-aria-[current]:bg-selection">
      {isShown(board, 'priority') && <IssuePriority {...part} />}
      {isShown(board, 'key') && <IssueKey {...part} />}
      {isShown(board, 'state') && <IssueState {...part} />}
      <IssueLink {...part} className="mr-auto min-w-0 truncate" />
      <span className="flex h-5.5 max-w-1/3 flex-wrap justify-end gap-1.5 overflow-hidden max-sm:hidden">
        {isShown(board, 'labels') && <IssueLabels {...part} />}
      </span>
      <IssueEnd {...part} dateClassName="max-sm:hidden" />
    </li>
  );
}

export function PublicList({ issues, ...rest }: LayoutProps): ReactElement {
  const rows = groupIssues(rest.board, issues)
    .filter((group) => group.issues.length > 0)
    .flatMap((group): { group: Group; issue?: PublicIssue }[] => [
      { group },
      ...group.issues.map((issue) => ({ group, issue })),
    ]);
  return (
    <WindowList
      label="Issues"
      items={rows}
      height={36}
      render={({ group, issue }) =>
        issue ? (
          <PublicRow key={group.id + issue.id} issue={issue} {...rest} />
        ) : (
          <li key={group.id} className="bg-app px-4">
            <GroupHeading board={rest.board} group={group} />
          </li>
        )
      }
    />
  );
}

import { PRIORITIES, type DisplayProperty } from '@slipway/shared-types';
import type { ReactNode } from 'react';
import { formatLongDate } from '../../../ui/calendar-date';
import { assigneesOf, IssueLabels, ValueIcon, type PartProps } from './issue-parts';

interface Fact {
  property: DisplayProperty;
  label: string;
  /** Nothing where the issue has no value. */
  show(part: PartProps): ReactNode;
}

/** An issue's properties in words, for the table and the preview. */
export const FACTS: Fact[] = [
  {
    property: 'state',
    label: 'State',
    show: ({ board, issue: { state_id: id } }) => (
      <>
        <ValueIcon board={board} value={{ key: 'state', id }} />
        <bdi className="truncate">{board.states.find((state) => state.id === id)?.name}</bdi>
      </>
    ),
  },
  {
    property: 'priority',
    label: 'Priority',
    show: ({ board, issue: { priority: id } }) => (
      <>
        <ValueIcon board={board} value={{ key: 'priority', id }} />
        {PRIORITIES[id].name}
      </>
    ),
  },
  {
    property: 'assignee',
    label: 'Assignees',
    show({ board, issue }) {
      const names = assigneesOf(board, issue).map(({ name }) => name);
      return names.length > 0 && <bdi className="truncate">{names.join(', ')}</bdi>;
    },
  },
  {
    property: 'labels',
    label: 'Labels',
    show: (part) => part.issue.label_ids.length > 0 && <IssueLabels {...part} />,
  },
  {
    property: 'start_date',
    label: 'Start date',
    show: ({ issue }) => issue.start_date && formatLongDate(issue.start_date),
  },
  {
    property: 'due_date',
    label: 'Due date',
    show: ({ issue }) => issue.target_date && formatLongDate(issue.target_date),
  },
];

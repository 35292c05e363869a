import { priority, PRIORITIES } from '@slipway/shared-types';
import type { DisplayProperty, PublicBoard, PublicIssue } from '@slipway/shared-types';
import { CalendarDays } from 'lucide-react';
import type { MouseEvent, ReactElement, ReactNode } from 'react';
import { Avatar, AvatarStack } from '../../../ui/avatar';
import { formatDate } from '../../../ui/calendar-date';
import { Chip } from '../../../ui/chip';
import { PriorityIcon } from '../../issues/properties/priority-icon';
import { StateMark } from '../../states/state-mark';
import { keyOf, type Value } from './arrange-issues';
import type { Choices } from './board-choices';

/** What every layout is given. */
export interface LayoutProps {
  board: PublicBoard;
  issues: readonly PublicIssue[];
  choices: Choices;
}

export interface PartProps extends Omit<LayoutProps, 'issues'> {
  issue: PublicIssue;
}

export function isShown(board: PublicBoard, property: DisplayProperty): boolean {
  return board.display_properties[property] !== false;
}

export function ValueIcon({
  board,
  value,
}: {
  board: PublicBoard;
  value: Omit<Value, 'name'>;
}): ReactNode {
  const { key, id } = value;
  const find = <R extends { id: string }>(rows: R[]): R | undefined =>
    rows.find((row) => row.id === id);
  const [state, label, member] = [find(board.states), find(board.labels), find(board.members)];
  if (key === 'priority') return <PriorityIcon priority={priority.parse(id)} />;
  if (label)
    return (
      <span
        className="mx-0.75 size-2.25 shrink-0 rounded-full"
        style={{ background: label.color }}
      />
    );
  if (member) return <Avatar id={id} name={member.display_name} size="xs" decorative />;
  const started = board.states.filter(({ group }) => group === 'started');
  return state && <StateMark state={state} startedBefore={started.indexOf(state)} />;
}

export function IssueState({ board, issue }: Omit<PartProps, 'choices'>): ReactElement {
  const name = board.states.find(({ id }) => id === issue.state_id)?.name;
  return (
    <span role="img" aria-label={name} title={name} className="flex">
      <ValueIcon board={board} value={{ key: 'state', id: issue.state_id }} />
    </span>
  );
}

export function IssuePriority({ issue }: Pick<PartProps, 'issue'>): ReactElement {
  const { name } = PRIORITIES[issue.priority];
  return (
    <span role="img" aria-label={name} title={name} className="flex">
      <PriorityIcon priority={issue.priority} />
    </span>
  );
}

export function IssueKey({ board, issue }: Omit<PartProps, 'choices'>): ReactElement {
  return <span className="shrink-0 text-sm text-second">{keyOf(board, issue)}</span>;
}

export function IssueLabels({ board, issue }: Omit<PartProps, 'choices'>): ReactElement[] {
  return board.labels
    .filter(({ id }) => issue.label_ids.includes(id))
    .map(({ id, name, color }) => (
      <Chip key={id} color={color} className="shrink-0">
        {name}
      </Chip>
    ));
}

export function assigneesOf(
  board: PublicBoard,
  issue: PublicIssue,
): { id: string; name: string }[] {
  return board.members
    .filter(({ id }) => issue.assignee_ids.includes(id))
    .map(({ id, display_name: name }) => ({ id, name }));
}

/** The due date and the assignees, as far as the view shows them. */
export function IssueEnd({
  board,
  issue,
  dateClassName = '',
}: Omit<PartProps, 'choices'> & { dateClassName?: string }): ReactElement {
  return (
    <>
      {issue.target_date && isShown(board, 'due_date') && (
        <Chip icon={<CalendarDays />} className={`shrink-0 ${dateClassName}`}>
          {formatDate(issue.target_date)}
        </Chip>
      )}
      {isShown(board, 'assignee') && <AvatarStack people={assigneesOf(board, issue)} />}
    </>
  );
}

/** It covers the nearest positioned box, so that all of a row or card opens the issue. */
export function IssueLink({
  issue,
  choices,
  className,
}: PartProps & { className: string }): ReactElement {
  function peek(event: MouseEvent): void {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    choices.set({ issue: issue.id });
  }
  return (
    <a
      href={choices.hrefOf(issue.id)}
      dir="auto"
      aria-current={choices.get('issue') === issue.id || undefined}
      onClick={peek}
      className={`font-medium outline-none after:absolute after:inset-0 after:rounded-md focus-visible:after:outline-2 focus-visible:after:-outline-offset-2 focus-visible:after:outline-accent ${className}`}
    >
      {issue.name}
    </a>
  );
}

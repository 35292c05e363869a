import {
  BLANK_ISSUE,
  comparatorOf,
  foldText,
  groupFieldOf,
  isRanked,
  NONE,
  parseOrder,
  PRIORITIES,
  priority,
  type Issue,
  type PublicBoard,
  type PublicIssue,
} from '@slipway/shared-types';
import { FILTERS, type Choices, type FilterKey } from './board-choices';

const FIELDS = {
  state: 'state_id',
  priority: 'priority',
  labels: 'label_ids',
  assignees: 'assignee_ids',
} as const satisfies Record<FilterKey, keyof PublicIssue>;

export interface Value {
  key: FilterKey;
  id: string;
  name: string;
}

export interface Group extends Value {
  issues: PublicIssue[];
}

export function keyOf({ project }: PublicBoard, issue: PublicIssue): string {
  return `${project.identifier}-${issue.sequence_id}`;
}

function idsIn(issue: PublicIssue, key: FilterKey): string[] {
  const ids = [issue[FIELDS[key]]].flat();
  return ids.length > 0 ? ids : [NONE];
}

/** What a board's issues can have in a field, in the order of its columns. */
export function valuesOf({ states, labels, members }: PublicBoard, key: FilterKey): Value[] {
  const byName = (rows: { id: string; name: string }[], none: string): Omit<Value, 'key'>[] => [
    ...rows.toSorted((a, b) => a.name.localeCompare(b.name)),
    { id: NONE, name: none },
  ];
  const rows = {
    state: states,
    priority: priority.options.map((id) => ({ id, name: PRIORITIES[id].name })),
    labels: byName(labels, 'No label'),
    assignees: byName(
      members.map(({ id, display_name: name }) => ({ id, name })),
      'No assignee',
    ),
  }[key];
  return rows.map(({ id, name }) => ({ key, id, name }));
}

/** By the view's order, as far as visitors are given what that goes by. */
export function sortIssues(board: PublicBoard, issues: readonly PublicIssue[]): PublicIssue[] {
  const wanted = board.display_filters.order_by ?? 'sort_order';
  const order_by = isRanked(parseOrder(wanted).field) ? 'sort_order' : wanted;
  const whole = issues.map((issue) => Object.assign({}, BLANK_ISSUE, issue) as unknown as Issue);
  return whole.sort(comparatorOf({ order_by, ranking: [] }));
}

export function filterIssues(
  board: PublicBoard,
  issues: PublicIssue[],
  choices: Choices,
): PublicIssue[] {
  const words = foldText(choices.get('q')).split(/\s+/).filter(Boolean);
  const terms = FILTERS.map((key) => ({ key, ids: choices.list(key) })).filter(
    ({ ids }) => ids.length > 0,
  );
  return issues.filter(
    (issue) =>
      terms.every(({ key, ids }) => idsIn(issue, key).some((id) => ids.includes(id))) &&
      words.every((word) => foldText(`${keyOf(board, issue)} ${issue.name}`).includes(word)),
  );
}

export function groupIssues(board: PublicBoard, issues: readonly PublicIssue[]): Group[] {
  const field = groupFieldOf(board.display_filters.group_by);
  const key = FILTERS.find((one) => FIELDS[one] === field) ?? 'state';
  const groups = new Map(
    valuesOf(board, key).map((value): [string, Group] => [value.id, { ...value, issues: [] }]),
  );
  for (const issue of issues)
    for (const id of idsIn(issue, key)) groups.get(id)?.issues.push(issue);
  return [...groups.values()];
}

import {
  callOf,
  callToEdit,
  entityOn,
  ISSUE_FIELDS,
  moveIssue,
  splitCellKey,
  type GroupEdit,
  type Issue,
  type IssueQuery,
  type RowSource,
} from '@slipway/shared-types';
import { useSession } from '../../../data/session-context';
import { usePerform } from '../../../data/use-perform';
import { toast } from '../../../ui/toast';
import { useIssueActions } from '../use-issue-actions';
import type { ViewOptions } from '../use-view-options';
import type { Section } from './sections';

export interface Move {
  issueId: string;
  fromKey: string;
  to: Section;
  /** The gap that the issue goes into: 0 is above the section's first issue. */
  gap: number;
}

export function isManuallyOrdered(query: IssueQuery): boolean {
  return query.order_by === 'sort_order';
}

/** The edit that takes an issue from one list to another, or the reason why there is none. */
function editBetween(
  rows: RowSource,
  query: IssueQuery,
  issue: Issue,
  fromKey: string,
  toKey: string,
): GroupEdit | string {
  const [from, to] = [splitCellKey(fromKey), splitCellKey(toKey)];
  const steps = [
    [query.group_by, from.group, to.group],
    [query.sub_group_by, from.subGroup, to.subGroup],
  ] as const;
  const edit: GroupEdit = {};
  for (const [field, left, entered] of steps) {
    if (!field || entered === undefined || left === entered) continue;
    const { regroup, label } = ISSUE_FIELDS[field];
    if (!regroup) return `“${label}” cannot be changed by moving an issue.`;
    const part = regroup(left, entered, { rows, project_id: issue.project_id });
    if (!part) return 'Its project has no state in that group.';
    for (const kind of ['patch', 'add', 'remove'] as const) {
      if (part[kind]) edit[kind] = { ...edit[kind], ...part[kind] };
    }
  }
  return edit;
}

/** Moves an issue, as a drop or a key asks. The function returns whether it did. */
export function useMove({ query, scope, setDisplay }: ViewOptions): (move: Move) => boolean {
  const { replica } = useSession().client;
  const { perform } = usePerform();
  const actions = useIssueActions();

  function explainOrder(): void {
    const action = { label: 'Order manually', run: () => setDisplay({ order_by: 'sort_order' }) };
    const advice =
      scope.kind === 'project'
        ? { message: 'Issues can be rearranged only in manual order', action }
        : { message: 'Only a project’s own issues have a manual order' };
    toast({ kind: 'info', key: 'manual-order', ...advice });
  }

  return ({ issueId: id, fromKey, to, gap }) => {
    const issue = replica.get(entityOn(query.shelf), id);
    if (!issue) return false;
    const [above, below] = [to.issues[gap - 1], to.issues[gap]];
    const isInPlace = above?.id === id || below?.id === id;
    const neighbours =
      isManuallyOrdered(query) && !isInPlace ? { after_id: above?.id, before_id: below?.id } : {};
    const name = actions.nameOf(issue);

    if (to.key === fromKey) {
      if (isInPlace || to.issues.length === 0) return false;
      if (isManuallyOrdered(query))
        return perform(callOf(moveIssue, { id, ...neighbours }), { label: `${name} moved` });
      explainOrder();
      return false;
    }

    const edit = editBetween(replica, query, issue, fromKey, to.key);
    if (typeof edit === 'string') {
      toast({ kind: 'error', key: 'move', message: `${name} was not moved`, detail: edit });
      return false;
    }
    if (!to.takesIssues) return false;
    const call = issue.is_draft
      ? callToEdit(issue, [{ id, ...edit }])
      : callOf(moveIssue, { id, ...edit, ...neighbours });
    return perform(call, { label: `${name} moved to ${to.heading.label}`, announce: true });
  };
}

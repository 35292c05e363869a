import {
  callOf,
  callToEdit,
  entityOn,
  joinEdits,
  moveIssue,
  Refusal,
  runMutation,
  splitCellKey,
  Transaction,
  updateDrafts,
  updateIssues,
  type FieldCatalog,
  type GroupEdit,
  type Issue,
  type IssueQuery,
  type RowSource,
} from '@slipway/shared-types';
import { useSession } from '../../../data/session-context';
import { usePerform } from '../../../data/use-perform';
import { toast } from '../../../ui/toast';
import { useFieldCatalog } from '../../issue-types/use-custom-choices';
import { useIssueActions } from '../use-issue-actions';
import type { ViewOptions } from '../use-view-options';
import type { Section } from './sections';
import type { Ranking } from './use-manual-order';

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
  fields: FieldCatalog,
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
  const parts: GroupEdit[] = [];
  for (const [field, left, entered] of steps) {
    if (!field || entered === undefined || left === entered) continue;
    const { regroup, label } = fields.of(field);
    if (!regroup) return `“${label}” cannot be changed by moving an issue.`;
    const part = regroup(left, entered, { rows, project_id: issue.project_id });
    if (!part)
      return field === 'type_id'
        ? 'An issue cannot lose its type.'
        : 'Its project has no state in that group.';
    parts.push(part);
  }
  return joinEdits(parts);
}

/** Moves an issue, as a drop or a key asks. The function returns whether it did. */
export function useMove(
  { query }: ViewOptions,
  offerManualOrder: (ranking: Ranking) => void,
): (move: Move) => boolean {
  const { replica } = useSession().client;
  const fields = useFieldCatalog(query.project_ids.join());
  const { perform } = usePerform();
  const actions = useIssueActions();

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
      const rank = (beside: typeof neighbours): boolean =>
        perform(callOf(moveIssue, { id, ...beside }), { label: `${name} moved` });
      if (isManuallyOrdered(query)) return rank(neighbours);
      const beside = { after_id: above?.id, before_id: above ? undefined : below?.id };
      offerManualOrder({ issueId: id, run: () => rank(beside) });
      return false;
    }

    const edit = editBetween(replica, fields, query, issue, fromKey, to.key);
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

/** Tries a move without making it. The function gives the reason why it would be refused, if any. */
export function useObstacles({
  query,
}: ViewOptions): (issueId: string, fromKey: string, to: Section) => string | undefined {
  const {
    client: { replica },
    userId,
  } = useSession();
  const fields = useFieldCatalog(query.project_ids.join());
  return (id, fromKey, to) => {
    const issue = replica.get(entityOn(query.shelf), id);
    if (!issue || to.key === fromKey) return undefined;
    const edit = editBetween(replica, fields, query, issue, fromKey, to.key);
    if (typeof edit === 'string') return edit;
    const context = {
      workspace_id: issue.workspace_id,
      actor_id: userId,
      now: new Date().toJSON(),
    };
    try {
      const mutation = issue.is_draft ? updateDrafts : updateIssues;
      runMutation(new Transaction(replica, context), mutation, { edits: [{ id, ...edit }] });
      return undefined;
    } catch (error) {
      if (error instanceof Refusal) return error.message;
      throw error;
    }
  };
}

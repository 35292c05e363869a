import {
  EstimatePoint,
  isSameValue,
  Issue,
  State,
  worthOf,
  type StateGroup,
} from '@slipway/shared-types';
import { defineStore } from '../../core/database/database';
import { onChange, type ServerTransaction } from '../../core/pipeline/server-transaction';

/** What an issue counts for in a cycle or a module. */
export type Standing = Pick<
  Issue,
  'cycle_id' | 'module_ids' | 'estimate_point' | 'assignee_ids' | 'label_ids'
>;

/**
 * An issue entering a state, or changing its cycle, modules or estimate. Unlike the log these are
 * kept for good, for charts to be drawn from.
 */
export interface Transition {
  workspace_id: string;
  project_id: string;
  issue_id: string;
  /** Null on creation, and `to_state_id` is null on deletion. The two are alike if it stayed. */
  from_state_id: string | null;
  to_state_id: string | null;
  /** The group that the state had then. */
  to_group: StateGroup | null;
  actor_id: string;
  at: string;
  /** The cycles and modules that it was in or is in now, if there are any. */
  plan_ids?: string[];
  /** With `plan_ids` or an estimate, unless it was deleted. `worth` outlives a deleted point. */
  standing?: Standing & { worth: number };
}

export const transitionStore = defineStore<Transition>(
  'state_transitions',
  {},
  [{ workspace_id: 1, project_id: 1, at: 1 }],
  [{ plan_ids: 1, at: 1 }, { partialFilterExpression: { plan_ids: { $exists: true } } }],
);

function planIdsOf(issue: Issue | undefined): string[] {
  return issue ? [...(issue.cycle_id ? [issue.cycle_id] : []), ...issue.module_ids] : [];
}

function standingOf(issue: Issue): Standing {
  const { cycle_id, module_ids, estimate_point, assignee_ids, label_ids } = issue;
  return { cycle_id, module_ids, estimate_point, assignee_ids, label_ids };
}

/** Assignees and labels matter only to the breakdown of a cycle or a module. */
function chartedOf(issue: Issue | undefined): unknown {
  if (!issue) return null;
  const planned = planIdsOf(issue).length > 0 ? standingOf(issue) : issue.estimate_point;
  return [issue.state_id, issue.completed_at !== null, planned];
}

function record(tx: ServerTransaction, before: Issue | undefined, after: Issue | undefined): void {
  const issue = after ?? before;
  if (!issue || isSameValue(chartedOf(before), chartedOf(after))) return;
  const { workspace_id, actor_id, now } = tx.context;
  const plan_ids = [...new Set([...planIdsOf(before), ...planIdsOf(after)])];
  const isPlanned = plan_ids.length > 0;
  const point = after?.estimate_point && tx.get(EstimatePoint, after.estimate_point);
  const worth = point ? worthOf(point) : 0;
  const document: Transition = {
    workspace_id,
    project_id: issue.project_id,
    issue_id: issue.id,
    from_state_id: before?.state_id ?? null,
    to_state_id: after?.state_id ?? null,
    to_group: (after && tx.get(State, after.state_id)?.group) ?? null,
    actor_id,
    // An imported issue has been in its state since before it came.
    at: !before && issue.seq === 0 ? (issue.completed_at ?? issue.created_at) : now,
    ...(isPlanned && { plan_ids }),
    ...(after &&
      (isPlanned || after.estimate_point) && { standing: { ...standingOf(after), worth } }),
  };
  tx.alsoWrite(transitionStore, { name: 'insertOne', document });
}

/** An issue that changes project leaves the one and enters the other. */
export const recordTransition = onChange(Issue, (tx, { before, after }) => {
  if (!before || !after || before.project_id === after.project_id) return record(tx, before, after);
  record(tx, before, undefined);
  record(tx, undefined, after);
});

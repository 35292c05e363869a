import { Issue, State, type StateGroup } from '@slipway/shared-types';
import { defineStore } from '../../core/database/database';
import { onChange, type ServerTransaction } from '../../core/pipeline/server-transaction';

/** An issue entering a state. Unlike the log these are kept for good, for charts to be drawn from. */
interface Transition {
  workspace_id: string;
  project_id: string;
  issue_id: string;
  /** Null on creation, and `to_state_id` is null on deletion. */
  from_state_id: string | null;
  to_state_id: string | null;
  /** The group that the state had then. */
  to_group: StateGroup | null;
  actor_id: string;
  at: string;
}

export const transitionStore = defineStore<Transition>('state_transitions', {}, [
  { workspace_id: 1, project_id: 1, at: 1 },
]);

function record(tx: ServerTransaction, before: Issue | undefined, after: Issue | undefined): void {
  const issue = after ?? before;
  if (!issue || before?.state_id === after?.state_id) return;
  const { workspace_id, actor_id, now } = tx.context;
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
  };
  tx.alsoWrite(transitionStore, { name: 'insertOne', document });
}

/** An issue that changes project leaves the one and enters the other. */
export const recordTransition = onChange(Issue, (tx, { before, after }) => {
  if (!before || !after || before.project_id === after.project_id) return record(tx, before, after);
  record(tx, before, undefined);
  record(tx, undefined, after);
});

import {
  findState,
  issueKey,
  moveProblem,
  Project,
  runMutation,
  State,
  updateIssue,
  type Issue,
  type RowSource,
} from '@slipway/shared-types';
import type { ServerTransaction } from '../../core/pipeline/server-transaction';
import { connectionStore } from './connections';

export function isFinished(rows: Pick<RowSource, 'get'>, issue: Issue): boolean {
  const group = rows.get(State, issue.state_id)?.group;
  return group === 'completed' || group === 'cancelled';
}

/** A move that cannot be made becomes the connection's last error, and the rest of the event stands. */
export function moveOrReport(
  tx: ServerTransaction,
  connectionId: string,
  issue: Issue,
  stateId: string,
): void {
  if (issue.archived_at) return;
  const state = findState(tx, issue.project_id, stateId);
  const problem = state && moveProblem(tx, tx.rights, issue, state.id);
  if (state && !problem) {
    return runMutation(tx, updateIssue, { id: issue.id, patch: { state_id: state.id } });
  }
  const key = issueKey(tx.read(Project, issue.project_id), issue);
  const message = `${key} was not moved. ${problem ?? 'The state that was chosen has been deleted.'}`;
  const update = { $set: { last_error: { message, at: tx.context.now } } };
  tx.alsoWrite(connectionStore, { name: 'updateOne', filter: { _id: connectionId }, update });
}

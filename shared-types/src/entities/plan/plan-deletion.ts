import type { Entity } from '../../sync/entity';
import { changedSince, demandExpected } from '../../sync/expected-values';
import type { Layer } from '../../sync/layer';
import type { MutationCall } from '../../sync/mutation';
import type { Transaction } from '../../sync/transaction';
import { Issue } from '../issue/issue';
import { undoEdits } from '../issue/issue-edit';
import { startIssueSweep } from '../issue/issue-sweeps';
import { hasQueuedSweep } from '../sweep/sweep';
import { moveToTrash } from '../trash/trash';
import type { Plan } from './plan-rules';

export type PlanKind = 'cycle' | 'module';

/** Picks the issues of one cycle or one module. */
export type PlanWhere = { cycle_id: string } | { module_ids: string };

export function inPlan(kind: PlanKind, id: string): PlanWhere {
  return kind === 'cycle' ? { cycle_id: id } : { module_ids: id };
}

/** With `expected`, as an undo sends it, a plan that has been given issues is left alone. */
export function deletePlan(
  tx: Transaction,
  entity: Entity<Plan>,
  kind: PlanKind,
  { id, expected }: { id: string; expected?: Record<string, unknown> },
): void {
  const plan = tx.read(entity, id);
  const { project_id } = plan;
  demandExpected(plan, expected);
  const inUse = { where: { project_id, ...inPlan(kind, id) }, limit: 1 };
  if (expected && tx.list(Issue, inUse).length > 0) throw changedSince();
  moveToTrash(tx, entity, plan);
  startIssueSweep(tx, { kind, project_id, subject_id: id });
}

export function undoDeletion(
  kind: PlanKind,
): (done: Layer, args: { id: string }) => MutationCall[] {
  return (done, { id }) =>
    hasQueuedSweep(done) ? [] : [{ name: `${kind}.restore`, args: { id } }, ...undoEdits(done)];
}

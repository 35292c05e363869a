import { invalidField, Refusal } from '../../refusal';
import type { Entity, Row } from '../../sync/entity';
import { undoUpdate } from '../../sync/expected-values';
import type { Layer } from '../../sync/layer';
import type { MutationCall } from '../../sync/mutation';
import { compareText } from '../../sync/row-source';
import type { Transaction } from '../../sync/transaction';
import { Trash } from '../trash/trash';

const ORDER_STEP = 10_000;
const SMALLEST_GAP = 0.001;

/** What cycles and modules have in common. */
export type Plan = Row & {
  project_id: string;
  name: string;
  sort_order: number;
  archived_at: string | null;
};

type PlanPlace = Pick<Plan, 'id' | 'project_id'>;

export function comparePlansManually(a: Plan, b: Plan): number {
  return a.sort_order - b.sort_order || compareText(a.id, b.id);
}

export function comparePlansByName(a: Plan, b: Plan): number {
  return a.name.localeCompare(b.name, 'en', { numeric: true }) || compareText(a.id, b.id);
}

export function otherPlans<R extends Plan>(
  tx: Transaction,
  entity: Entity<R>,
  { id, project_id }: PlanPlace,
): R[] {
  const plans = tx.list<Plan>(entity, { where: { project_id } });
  return plans.filter((other) => other.id !== id) as R[];
}

/** The fields that every new plan starts with. It comes last in the manual order. */
export function newPlanFields(
  tx: Transaction,
  entity: Entity<Plan>,
  place: PlanPlace,
): { description: string; sort_order: number; archived_at: null } {
  if (tx.get(Trash, place.id))
    throw new Refusal('conflict', `${entity.noun} id ${place.id} is already in use.`);
  const last = Math.max(0, ...otherPlans(tx, entity, place).map((other) => other.sort_order));
  return { description: '', sort_order: last + ORDER_STEP, archived_at: null };
}

/** Puts a plan before another in the manual order, or with null, last. */
export function placePlan(
  tx: Transaction,
  entity: Entity<Plan>,
  id: string,
  nextId: string | null,
): void {
  const plan = tx.read(entity, id);
  const others = otherPlans(tx, entity, plan).sort(comparePlansManually);
  const at = nextId ? others.findIndex((other) => other.id === nextId) : others.length;
  if (at < 0)
    throw invalidField(`next_${entity.name}_id`, `Name another ${entity.name} of this project.`);
  const [previous, next] = [others[at - 1]?.sort_order, others[at]?.sort_order];
  const low = previous ?? (next ?? 0) - 2 * ORDER_STEP;
  const high = next ?? low + 2 * ORDER_STEP;
  if (high - low > SMALLEST_GAP)
    return void tx.update(entity, plan, { sort_order: (low + high) / 2 });
  for (const [index, one] of others.toSpliced(at, 0, plan).entries()) {
    tx.update(entity, one, { sort_order: (index + 1) * ORDER_STEP });
  }
}

export function undoPlacing(entity: Entity<Plan>): (done: Layer) => MutationCall[] {
  return (done) =>
    done.changes().flatMap(({ id }) => undoUpdate(entity)(done, { id, patch: { sort_order: 0 } }));
}

export function setArchived(
  tx: Transaction,
  entity: Entity<Plan>,
  { id, archived }: { id: string; archived: boolean },
): void {
  const plan = tx.read(entity, id);
  if (archived !== (plan.archived_at !== null))
    tx.update(entity, plan, { archived_at: archived ? tx.context.now : null });
}

export function undoArchiving(
  entity: Entity<Plan>,
): (done: Layer, args: { id: string; archived: boolean }) => MutationCall[] {
  return (done, { id, archived }) =>
    done.changeOf(entity, id)
      ? [{ name: `${entity.name}.archive`, args: { id, archived: !archived } }]
      : [];
}

import {
  Cycle,
  CycleFigures,
  defineServerEntity,
  Estimate,
  EstimatePoint,
  fields,
  lastInstantOf,
  Project,
  rowSchema,
  State,
  stateGroup,
  summableType,
  todayIn,
  worthOf,
  type Entity,
  type Row,
  type RowChange,
  type Transaction,
} from '@slipway/shared-types';
import { z } from 'zod';
import {
  AS_SYSTEM,
  defineServerMutation,
  type Effect,
} from '../../core/pipeline/server-transaction';

const endingSchema = rowSchema({
  project_id: fields.id,
  time_zone: z.string(),
  groups: z.record(fields.id, stateGroup),
  worths: z.record(fields.id, z.number()),
  estimate_type: summableType.nullable(),
});

/**
 * What a project's states and estimates meant when a cycle ended, under the cycle's id. It stands
 * from then until the cycle's figures have been worked out and frozen.
 */
export type CycleEnding = z.infer<typeof endingSchema>;

export const CycleEnding = defineServerEntity<CycleEnding>({
  name: 'cycle_ending',
  noun: 'Cycle ending',
  schema: endingSchema,
});

/** Some rows of a project as they were before the changes. */
function formerRows<R extends Row & { project_id: string }>(
  tx: Transaction,
  entity: Entity<R>,
  project_id: string,
  changes: readonly RowChange[],
): R[] {
  const former = changes.flatMap(
    (change) => (change.entity === entity && (change.before as R | undefined)) || [],
  );
  const rows = tx.list<Row & { project_id: string }>(entity, { where: { project_id } }) as R[];
  const changed = new Set(changes.map((change) => change.id));
  return [...rows.filter((row) => !changed.has(row.id)), ...former];
}

function noteEnding(
  tx: Transaction,
  cycle: Cycle,
  time_zone: string,
  changes: readonly RowChange[],
): void {
  const { id, project_id } = cycle;
  if (tx.get(CycleFigures, id) || tx.get(CycleEnding, id)) return;
  const states = formerRows(tx, State, project_id, changes);
  const points = formerRows(tx, EstimatePoint, project_id, changes);
  const system = formerRows(tx, Estimate, project_id, changes).find((row) => row.last_used);
  tx.create(CycleEnding, {
    id,
    project_id,
    time_zone,
    groups: Object.fromEntries(states.map((state) => [state.id, state.group])),
    worths: Object.fromEntries(points.map((point) => [point.id, worthOf(point)])),
    estimate_type: summableType.safeParse(system?.type).data ?? null,
  });
}

function endDueCycles(
  tx: Transaction,
  { id, timezone }: Project,
  changes: readonly RowChange[],
): void {
  const today = todayIn(timezone, tx.context.now);
  for (const cycle of tx.list(Cycle, { where: { project_id: id, ended_at: null } })) {
    if (!cycle.end_date || cycle.end_date >= today) continue;
    const ended = tx.put(Cycle, { ...cycle, ended_at: lastInstantOf(cycle.end_date, timezone) });
    noteEnding(tx, ended, timezone, changes);
  }
}

/** Ends a project's cycles whose last day has passed, as of the end of that day. */
export const endCyclesOf = defineServerMutation({
  name: 'cycle.end_due',
  args: z.object({ project_id: fields.id }),
  ...AS_SYSTEM,
  run(tx, { project_id }) {
    const project = tx.get(Project, project_id);
    if (project) endDueCycles(tx, project, []);
  },
});

/** The project whose figures would read differently after a change. */
function projectRedefinedBy({ entity, before, after }: RowChange): string | undefined {
  const differs = <R extends Row>(kind: Entity<R>, field: keyof R): boolean =>
    entity === kind &&
    before !== undefined &&
    (before as R)[field] !== (after as R | undefined)?.[field];
  if (differs(Project, 'timezone')) return before?.id;
  const isRedefined =
    differs(State, 'group') || differs(EstimatePoint, 'value') || differs(Estimate, 'last_used');
  return isRedefined ? (before as State | EstimatePoint).project_id : undefined;
}

/** No change to states, estimates or the time zone may slip in between a cycle's end and its freezing. */
export const noteEndings: Effect = (tx, changes) => {
  for (const projectId of new Set(changes.flatMap((change) => projectRedefinedBy(change) ?? []))) {
    const project = tx.get(Project, projectId);
    if (project) endDueCycles(tx, tx.changeOf(Project, projectId)?.before ?? project, changes);
  }
  for (const change of changes.filter(({ entity }) => entity === Cycle)) {
    const { before, after } = change as RowChange<Cycle>;
    const project = after?.ended_at && !before?.ended_at && tx.get(Project, after.project_id);
    if (project) noteEnding(tx, after, project.timezone, changes);
  }
};

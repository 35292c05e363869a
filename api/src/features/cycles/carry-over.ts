import {
  Cycle,
  CycleFigures,
  cycleStatusIn,
  defineServerEntity,
  Draft,
  fields,
  invalidField,
  isClosedGroup,
  Issue,
  onCycle,
  Project,
  Refusal,
  rowSchema,
  State,
  statusOfCycle,
  SWEEP_STEP,
  todayIn,
  type Transaction,
} from '@slipway/shared-types';
import { z } from 'zod';
import type { RowJob } from '../../core/jobs/job';
import { AS_SYSTEM, defineServerMutation } from '../../core/pipeline/server-transaction';
import type { Services } from '../../core/services';
import { frozenFiguresOf } from './frozen-figures';

const carryOverSchema = rowSchema({ project_id: fields.id, new_cycle_id: fields.id });

/** Stands, under a cycle's id, until its unfinished issues have all moved to the next one. */
export type CarryOver = z.infer<typeof carryOverSchema>;

export const CarryOver = defineServerEntity<CarryOver>({
  name: 'carry_over',
  noun: 'Carry-over',
  schema: carryOverSchema,
});

function takesIssues(tx: Transaction, cycle: Cycle | undefined): boolean {
  const project = cycle && tx.get(Project, cycle.project_id);
  if (!project || cycle.archived_at) return false;
  return statusOfCycle(cycle, todayIn(project.timezone, tx.context.now)) !== 'completed';
}

function checkTarget(tx: Transaction, cycle: Cycle, targetId: string): void {
  const target = tx.get(Cycle, targetId);
  if (target?.project_id !== cycle.project_id || target.id === cycle.id) {
    throw invalidField('new_cycle_id', 'Name another cycle of this project to move the issues to.');
  }
  if (takesIssues(tx, target)) return;
  const state = target.archived_at ? 'archived' : 'over';
  throw invalidField(
    'new_cycle_id',
    `The cycle “${target.name}” is ${state}, and takes no more issues.`,
  );
}

/** Ends a cycle if it is running, and with `new_cycle_id` starts the carry-over. */
export const endCycle = defineServerMutation({
  name: 'cycle.end',
  args: z.strictObject({ id: fields.id, new_cycle_id: fields.id.nullish() }),
  policy: onCycle,
  run(tx, { id, new_cycle_id }) {
    const cycle = tx.read(Cycle, id);
    const status = cycleStatusIn(tx, cycle);
    if (status === 'draft' || status === 'upcoming') {
      throw new Refusal(
        'invalid',
        `The cycle “${cycle.name}” has not started, so it cannot be ended.`,
      );
    }
    if (status === 'current') tx.update(Cycle, cycle, { ended_at: tx.context.now });
    if (!new_cycle_id) return;
    checkTarget(tx, cycle, new_cycle_id);
    const running = tx.get(CarryOver, id);
    if (!running) tx.create(CarryOver, { id, project_id: cycle.project_id, new_cycle_id });
    else if (running.new_cycle_id !== new_cycle_id) {
      throw new Refusal('conflict', 'This cycle’s issues are already moving to another cycle.');
    }
  },
});

/** Archived issues stay behind. It stops if either cycle goes away meanwhile. */
const carryStep = defineServerMutation({
  name: 'cycle.carry_over',
  args: z.object({ id: fields.id }),
  ...AS_SYSTEM,
  run(tx, { id }) {
    const carry = tx.get(CarryOver, id);
    if (!carry) return;
    const { project_id, new_cycle_id: cycle_id } = carry;
    const frozen = tx.get(CycleFigures, id);
    if (!frozen || !tx.get(Cycle, id) || !takesIssues(tx, tx.get(Cycle, cycle_id)))
      return tx.remove(CarryOver, id);
    const open = tx
      .list(State, { where: { project_id } })
      .filter((state) => !isClosedGroup(state.group));
    const state_id = { oneOf: open.map((state) => state.id) };
    const unfinished = {
      where: { project_id, cycle_id: id, state_id, archived_at: null },
      limit: SWEEP_STEP,
    };
    const issues = tx.list(Issue, unfinished);
    const drafts = tx.list<Issue>(Draft, unfinished);
    for (const issue of issues) tx.update(Issue, issue, { cycle_id });
    for (const draft of drafts) tx.update<Issue>(Draft, draft, { cycle_id });
    tx.update(CycleFigures, frozen, { carried_issues: frozen.carried_issues + issues.length });
    if (issues.length < SWEEP_STEP && drafts.length < SWEEP_STEP) tx.remove(CarryOver, id);
  },
});

/** The figures are frozen first, so that the move itself never counts in them. */
export async function finishCarryOver(
  services: Services,
  { id, workspace_id, created_by }: CarryOver,
  stopping?: AbortSignal,
): Promise<void> {
  const { tables, pipeline } = services;
  const cycle = await tables.get(Cycle, workspace_id, id);
  if (cycle) await frozenFiguresOf(services, cycle);
  const actor = { workspace_id, user_id: created_by };
  while (!stopping?.aborted && (await tables.get(CarryOver, workspace_id, id))) {
    await pipeline.mutate(actor, carryStep, { id }, { isBackground: true });
  }
}

export const carryOverJob: RowJob<CarryOver> = {
  name: 'carry issues over',
  entity: CarryOver,
  where: {},
  runFor: finishCarryOver,
};

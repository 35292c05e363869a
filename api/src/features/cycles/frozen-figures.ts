import {
  addDays,
  Cycle,
  CycleFigures,
  cycleFiguresSchema,
  fields,
  Project,
  todayIn,
} from '@slipway/shared-types';
import { z } from 'zod';
import type { PeriodicJob, RowJob } from '../../core/jobs/job';
import { AS_SYSTEM, defineServerMutation } from '../../core/pipeline/server-transaction';
import type { Services } from '../../core/services';
import { replay } from '../planning/plan-history';
import { CycleEnding, endCyclesOf } from './cycle-ending';

const MINUTE_MS = 60_000;

const storeFigures = defineServerMutation({
  name: 'cycle.freeze',
  args: z.object({
    id: fields.id,
    outcome: cycleFiguresSchema.pick({ figures: true, issue_ids: true }).nullable(),
  }),
  ...AS_SYSTEM,
  run(tx, { id, outcome }) {
    const ending = tx.get(CycleEnding, id);
    if (!ending) return;
    const { project_id, estimate_type } = ending;
    tx.remove(CycleEnding, id);
    if (outcome && tx.get(Project, project_id))
      tx.create(CycleFigures, { id, project_id, ...outcome, estimate_type, carried_issues: 0 });
  },
});

async function freeze(services: Services, ending: CycleEnding): Promise<void> {
  const { id, workspace_id, project_id, time_zone, created_by } = ending;
  const cycle = await services.tables.get(Cycle, workspace_id, id);
  const outcome = cycle?.ended_at
    ? await replay(services, {
        id,
        workspace_id,
        project_id,
        time_zone,
        start: cycle.start_date,
        end: cycle.end_date,
        until: cycle.ended_at,
        meanings: ending,
      })
    : null;
  await services.pipeline.mutate({ workspace_id, user_id: created_by }, storeFigures, {
    id,
    outcome,
  });
}

function endDue(
  { pipeline }: Services,
  { workspace_id, project_id, created_by }: Cycle,
): Promise<unknown> {
  return pipeline.mutate({ workspace_id, user_id: created_by }, endCyclesOf, { project_id });
}

/** The figures of a cycle that is over, frozen now if no job has come to it yet. */
export async function frozenFiguresOf(
  services: Services,
  cycle: Cycle,
): Promise<CycleFigures | undefined> {
  const { tables } = services;
  const { workspace_id, id } = cycle;
  const stored = await tables.get(CycleFigures, workspace_id, id);
  if (stored) return stored;
  if (!cycle.ended_at) await endDue(services, cycle);
  const ending = await tables.get(CycleEnding, workspace_id, id);
  if (ending) await freeze(services, ending);
  return tables.get(CycleFigures, workspace_id, id);
}

export const freezeJob: RowJob<CycleEnding> = {
  name: 'freeze a cycle',
  entity: CycleEnding,
  where: {},
  runFor: freeze,
};

export const endCyclesJob: PeriodicJob = {
  name: 'end cycles',
  everyMs: MINUTE_MS,
  async run(services, stopping) {
    const { tables, now } = services;
    // No time zone is more than a day ahead of UTC.
    const latestToday = addDays(todayIn('UTC', now()), 1);
    for (const cycle of await tables.find(Cycle, {
      ended_at: null,
      end_date: { $lt: latestToday },
    })) {
      if (stopping.aborted) return;
      const project = await tables.get(Project, cycle.workspace_id, cycle.project_id);
      const isOver = project && cycle.end_date && cycle.end_date < todayIn(project.timezone, now());
      if (isOver) await endDue(services, cycle);
    }
  },
};

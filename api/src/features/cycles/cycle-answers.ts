import {
  Cycle,
  cycleSchema,
  cycleStatus,
  lastInstantOf,
  planCountsSchema,
  planFiguresSchema,
  Project,
  statusOfCycle,
  todayIn,
} from '@slipway/shared-types';
import { z } from 'zod';
import type { ProjectScope, WorkspaceScope } from '../../core/http/scopes';
import { figuresOf } from '../planning/plan-history';
import { planOf, planSummaries } from '../planning/plan-routes';
import { frozenFiguresOf } from './frozen-figures';

/** The spec's number for cycles that keep a daily `progress`, as all of them do. */
const VERSION = 2;

export const cycleCountsSchema = planCountsSchema.extend({ carried_issues: z.int() });

export const cycleSummarySchema = cycleSchema.extend({
  ...cycleCountsSchema.shape,
  status: cycleStatus,
  version: z.literal(VERSION),
});

export const cycleDetailSchema = cycleSummarySchema.extend(planFiguresSchema.shape);
type CycleDetail = z.infer<typeof cycleDetailSchema>;

export function cycleOf(request: ProjectScope): Promise<Cycle> {
  return planOf(request, Cycle);
}

export async function detailOf(
  { services, reader }: WorkspaceScope,
  cycle: Cycle,
  withDays = true,
): Promise<CycleDetail> {
  const { id, workspace_id, project_id, start_date, end_date } = cycle;
  const { timezone } = await reader.read(Project, project_id);
  const now = services.now().toISOString();
  const status = statusOfCycle(cycle, todayIn(timezone, now));
  const frozen = status === 'completed' ? await frozenFiguresOf(services, cycle) : undefined;
  const figures =
    frozen?.figures ??
    (await figuresOf(services, {
      id,
      workspace_id,
      project_id,
      time_zone: timezone,
      start: withDays ? start_date : null,
      end: end_date,
      until: now,
    }));
  const ended_at =
    cycle.ended_at ?? (frozen && end_date ? lastInstantOf(end_date, timezone) : null);
  return {
    ...cycle,
    ended_at,
    status,
    version: VERSION,
    ...figures,
    carried_issues: frozen?.carried_issues ?? 0,
  };
}

export function summariesOf(scope: WorkspaceScope, cycles: readonly Cycle[]): Promise<object[]> {
  return planSummaries(cycles, (cycle) => detailOf(scope, cycle, false));
}

import {
  Cycle,
  cycleSchema,
  cycleStatus,
  isAtLeast,
  lastInstantOf,
  planCountsSchema,
  planFiguresSchema,
  Project,
  statusOfCycle,
  todayIn,
  type Rights,
} from '@slipway/shared-types';
import { z } from 'zod';
import type { ProjectScope, WorkspaceScope } from '../../core/http/scopes';
import { figuresOf } from '../planning/plan-history';
import { planOf, planSummaries } from '../planning/plan-routes';
import { frozenFiguresOf } from './frozen-figures';

/** A workspace without a plan has everything. The figures are the same in both versions. */
function versionFor({ tier }: Rights): 1 | 2 {
  return tier === undefined || isAtLeast(tier, 'PRO') ? 2 : 1;
}

export const cycleCountsSchema = planCountsSchema.extend({ carried_issues: z.int() });

export const cycleSummarySchema = cycleSchema.extend({
  ...cycleCountsSchema.shape,
  status: cycleStatus,
  version: z.literal([1, 2]).describe('1 on a plan below Pro'),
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
    version: versionFor(reader.rights),
    ...figures,
    carried_issues: frozen?.carried_issues ?? 0,
  };
}

export function summariesOf(scope: WorkspaceScope, cycles: readonly Cycle[]): Promise<object[]> {
  return planSummaries(cycles, (cycle) => detailOf(scope, cycle, false));
}

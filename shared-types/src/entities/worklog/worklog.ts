import { z } from 'zod';
import { audience } from '../../access/audiences';
import { id, instant, summary } from '../../fields';
import { LIMITS } from '../../limits';
import { defineEntity, inReferenceSet, rowSchema, type SetRule } from '../../sync/entity';
import { setName } from '../../sync/sets';
import { ISSUE_PARTS, issuePartFields } from '../issue/issue-parts';

export const worklogFields = {
  description: summary,
  duration: z
    .int('must be a whole number of minutes')
    .min(1, 'must be at least a minute')
    .max(LIMITS.worklogMinutes, `can be at most ${LIMITS.worklogMinutes / 60} hours`)
    .describe('Minutes'),
};

export const worklogSchema = rowSchema({ ...issuePartFields, logged_by: id, ...worklogFields });

/** Time spent on an issue. `created_at` is when the work was done. Guests see none of it. */
export type Worklog = z.infer<typeof worklogSchema>;

export const Worklog = defineEntity<Worklog>({
  name: 'worklog',
  noun: 'Worklog',
  schema: worklogSchema,
  set: ISSUE_PARTS,
  audiences: (worklog) => [audience.projectStaff(worklog.project_id)],
  lookups: ['issue_id'],
});

const timeTotalSchema = rowSchema({ project_id: id, minutes: z.int() });

/** The sum of one issue's worklogs, under the issue's id, so that a parent need not load them all. */
export type TimeTotal = z.infer<typeof timeTotalSchema>;

const TIME_TOTALS: SetRule = { kind: 'time-totals', by: ['project_id'], isOnDemand: true };

export const TimeTotal = defineEntity<TimeTotal>({
  name: 'time_total',
  noun: 'Total',
  schema: timeTotalSchema,
  set: TIME_TOTALS,
  audiences: (total) => [audience.projectStaff(total.project_id)],
});

export function timeTotalSet(projectId: string): string {
  return setName(TIME_TOTALS, projectId);
}

const timerSchema = rowSchema({ ...issuePartFields, started_at: instant });

/** A running clock, which only its owner sees. */
export type Timer = z.infer<typeof timerSchema>;

export const Timer = defineEntity<Timer>({
  name: 'timer',
  noun: 'Timer',
  schema: timerSchema,
  set: inReferenceSet,
  audiences: (timer) => [audience.projectUser(timer.project_id, timer.created_by)],
});

export const worklogAnswerSchema = worklogSchema.extend({
  issue_detail: z
    .object({ id, name: z.string(), sequence_id: z.int(), key: z.string() })
    .nullable()
    .describe('Null while the issue is in the trash'),
});
export type WorklogAnswer = z.infer<typeof worklogAnswerSchema>;

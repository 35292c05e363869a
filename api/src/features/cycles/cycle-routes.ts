import {
  archiveCycle,
  can,
  clashingCycle,
  clashSentence,
  createCycle,
  Cycle,
  cyclePatch,
  deleteCycle,
  fields,
  invalidField,
  newCycle,
  onCycle,
  planFiguresSchema,
  Project,
  updateCycle,
} from '@slipway/shared-types';
import { z } from 'zod';
import { projectRoute, type Route } from '../../core/http/route';
import { inThisProject } from '../../core/http/row-routes';
import { planRoutes, type PlanIssues } from '../planning/plan-routes';
import { CarryOver, endCycle, finishCarryOver } from './carry-over';
import { cycleCountsSchema, cycleDetailSchema, cycleOf, detailOf } from './cycle-answers';

const permission = can.readProject;
const whole = { permission, answer: cycleDetailSchema };
const reading = { permission, method: 'GET' } as const;

export const cycleIssues: PlanIssues = {
  step: 'cycle-issues',
  policy: onCycle,
  holds: (issue, id) => issue.cycle_id === id,
  joining: (cycle_id) => ({ patch: { cycle_id } }),
  leaving: () => ({ patch: { cycle_id: null } }),
};

const rowRoutes = planRoutes({
  kind: 'cycle',
  entity: Cycle,
  detailSchema: cycleDetailSchema,
  detailOf,
  mutations: {
    create: createCycle,
    update: updateCycle,
    remove: deleteCycle,
    archive: archiveCycle,
  },
  bodies: { create: newCycle, update: cyclePatch },
  updateMethods: ['PATCH'],
  summaries: {
    create: 'Create a cycle, with both dates or neither',
    read: 'Read a cycle with its figures, which are frozen once it is over',
    archive: 'Archive a cycle that is not running',
    addIssues: 'Put issues in a cycle, taking them out of any other',
  },
  issues: cycleIssues,
});

const figureRoutes: Route[] = [
  projectRoute({
    ...reading,
    path: '/cycles/{id}/progress',
    summary: 'Read a cycle’s counts',
    answer: cycleCountsSchema,
    handle: async (request) =>
      cycleCountsSchema.parse(await detailOf(request, await cycleOf(request), false)),
  }),
  projectRoute({
    ...reading,
    path: '/cycles/{id}/cycle-progress',
    summary: 'Read a cycle’s counts at the end of each of its days so far',
    answer: planFiguresSchema.shape.progress,
    handle: async (request) => (await detailOf(request, await cycleOf(request))).progress,
  }),
  projectRoute({
    ...reading,
    path: '/cycles/{id}/analytics',
    summary: 'Read a cycle’s burndown, and its breakdown by assignee and label',
    query: z.strictObject({ type: z.enum(['points', 'issues']).default('points') }),
    answer: planFiguresSchema.shape.distribution,
    async handle(request) {
      const detail = await detailOf(request, await cycleOf(request));
      return request.query.type === 'points' ? detail.estimate_distribution : detail.distribution;
    },
  }),
];

const dateRoutes: Route[] = [
  projectRoute({
    permission,
    method: 'POST',
    path: '/cycles/date-check',
    summary: 'Ask whether some dates are free, leaving out the cycle that cycle_id names',
    body: z.strictObject({
      start_date: fields.calendarDate,
      end_date: fields.calendarDate,
      cycle_id: fields.id.nullish(),
    }),
    answer: z.object({
      status: z.boolean(),
      error: z.string().optional(),
      cycle_id: fields.id.optional(),
    }),
    async handle({ reader, projectId, body }) {
      if (body.start_date > body.end_date)
        throw invalidField('end_date', 'A cycle cannot end before it starts.');
      const { timezone } = await reader.read(Project, projectId);
      const cycles = await reader.list(Cycle, { project_id: projectId });
      const other = clashingCycle(
        cycles.filter(({ id }) => id !== body.cycle_id),
        body,
        timezone,
      );
      return other
        ? { status: false, error: clashSentence(other, timezone), cycle_id: other.id }
        : { status: true };
    },
  }),
  projectRoute({
    ...whole,
    method: 'POST',
    path: '/cycles/{id}/transfer-issues',
    summary:
      'End a cycle if it is running, freeze its figures, and move unfinished issues to new_cycle_id if given',
    body: endCycle.args.omit({ id: true }),
    async handle(request) {
      const { services, workspaceId, body } = request;
      const id = request.param('id');
      await request.mutate(endCycle, { ...body, id }, inThisProject(request, Cycle));
      const carry = await services.tables.get(CarryOver, workspaceId, id);
      if (carry) await finishCarryOver(services, carry);
      return detailOf(request, await cycleOf(request));
    },
  }),
];

export const cycleRoutes: Route[] = [...dateRoutes, ...rowRoutes, ...figureRoutes];

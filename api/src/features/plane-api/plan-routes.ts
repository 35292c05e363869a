import {
  archiveCycle,
  archiveModule,
  can,
  compareByAge,
  createCycle,
  createModule,
  Cycle,
  cycleFields,
  deleteCycle,
  deleteModule,
  derivedId,
  fields,
  Issue,
  Module,
  moduleFields,
  notFound,
  planCountsSchema,
  updateCycle,
  updateIssue,
  updateIssues,
  updateModule,
  type Mutation,
  type Plan,
} from '@slipway/shared-types';
import { z } from 'zod';
import { projectRoute, type Route, type Writer } from '../../core/http/route';
import { inThisProject } from '../../core/http/row-routes';
import type { ProjectScope, WorkspaceScope } from '../../core/http/scopes';
import { CarryOver, endCycle, finishCarryOver } from '../cycles/carry-over';
import { detailOf as cycleDetailOf } from '../cycles/cycle-answers';
import { cycleView, listCycles } from '../cycles/cycle-list-routes';
import { cycleIssues } from '../cycles/cycle-routes';
import { detailOf as moduleDetailOf } from '../modules/module-answers';
import { moduleIssues } from '../modules/module-routes';
import { planOf, type PlanIssues } from '../planning/plan-routes';
import { answersOf, listQuery, pageAmong, shapePageSchema, shapeSchema } from './plane-answers';
import { shapeOf, type Shape } from './plane-shapes';
import { inProject, listRoute, rowRoutes, shapesOf, type PlaneResource } from './resource-routes';
import { listWorkItems, workItemQuery } from './work-item-routes';

/** Plane's cycles begin and end at instants, of which the day as written is taken. */
const day = z.preprocess(
  (given) => (typeof given === 'string' ? given.replace(/T.*/, '') : given),
  fields.calendarDate.nullable(),
);
const description = z.preprocess((given) => given ?? '', fields.summary);

function withCounts<R extends Plan>(
  entity: PlaneResource<R>['entity'],
  detailOf: (scope: WorkspaceScope, plan: R, withDays: boolean) => Promise<object>,
): PlaneResource<R>['present'] {
  return async (scope, plans) => {
    const shapes: Shape[] = [];
    for (const plan of plans) {
      shapes.push({
        ...shapeOf(entity, plan),
        ...planCountsSchema.parse(await detailOf(scope, plan, false)),
      });
    }
    return shapes;
  };
}

const cycles: PlaneResource<Cycle> = {
  entity: Cycle,
  path: '/cycles',
  mutations: { create: createCycle, update: updateCycle, remove: deleteCycle },
  body: z.object({ ...cycleFields, description, start_date: day, end_date: day }),
  required: 'name',
  present: withCounts(Cycle, cycleDetailOf),
};

const { lead_id: lead, member_ids: members, ...plainModuleFields } = moduleFields;

const modules: PlaneResource<Module> = {
  entity: Module,
  path: '/modules',
  mutations: { create: createModule, update: updateModule, remove: deleteModule },
  body: z.object({ ...plainModuleFields, description, lead, members }),
  required: 'name',
  present: withCounts(Module, moduleDetailOf),
};

function archiveRoutes<R extends Plan>(resource: PlaneResource<R>, mutation: Mutation): Route[] {
  const { entity, path } = resource;
  const archive = `/archived-${entity.name}s`;
  const shelve = (request: ProjectScope & Writer, archived: boolean): Promise<unknown> =>
    request
      .mutate(mutation, { id: request.param('id'), archived }, inThisProject(request, entity))
      .then(() => undefined);
  return [
    projectRoute({
      ...inProject,
      method: 'GET',
      path: archive,
      summary: `List archived ${entity.name}s`,
      query: listQuery,
      answer: shapePageSchema,
      async handle(request) {
        const found = await request.reader.find(entity, {
          project_id: request.projectId,
          archived_at: { $ne: null },
        });
        return pageAmong(request, found.toSorted(compareByAge), (some) =>
          shapesOf(request, resource, some),
        );
      },
    }),
    projectRoute({
      ...inProject,
      method: 'POST',
      path: `${path}/{id}/archive`,
      summary: `Archive a ${entity.name}`,
      handle: (request) => shelve(request, true),
    }),
    projectRoute({
      ...inProject,
      method: 'DELETE',
      path: `${archive}/{id}/unarchive`,
      summary: `Restore a ${entity.name}`,
      handle: (request) => shelve(request, false),
    }),
  ];
}

function itemRoutes<R extends Plan>(
  { entity, path: plans }: PlaneResource<R>,
  rules: PlanIssues,
): Route[] {
  const kind = entity.name;
  const path = `${plans}/{id}/${kind}-issues`;
  const editing = { ...inProject, permission: can.editProjectWork };
  return [
    projectRoute({
      ...inProject,
      method: 'GET',
      path,
      summary: `List a ${kind}’s work items`,
      query: workItemQuery,
      answer: shapePageSchema,
      handle: async (request) =>
        listWorkItems(request, { [kind]: [(await planOf(request, entity)).id] }),
    }),
    projectRoute({
      ...editing,
      method: 'POST',
      path,
      summary: `Put work items in a ${kind}`,
      body: z.object({ issues: fields.someIds }),
      answer: z.array(shapeSchema),
      async handle(request) {
        const { id, project_id: project, workspace_id: workspace } = await planOf(request, entity);
        const { issues } = request.body;
        const edits = issues.map((issue) => ({ id: issue, ...rules.joining(id) }));
        await request.mutate(updateIssues, { edits }, inThisProject(request, Issue, issues));
        return issues.map((issue) => ({
          id: derivedId(id, issue),
          [kind]: id,
          issue,
          project,
          workspace,
        }));
      },
    }),
    projectRoute({
      ...editing,
      method: 'DELETE',
      path: `${path}/{issue_id}`,
      summary: `Take a work item out of a ${kind}`,
      async handle(request) {
        const plan = await planOf(request, entity);
        const id = request.param('issue_id');
        await request.mutate(updateIssue, { id, ...rules.leaving(plan.id) }, (tx) => {
          if (!rules.holds(tx.read(Issue, id), plan.id)) throw notFound(Issue.noun);
        });
      },
    }),
  ];
}

export const planRoutes: Route[] = [
  projectRoute({
    ...inProject,
    method: 'GET',
    path: '/cycles',
    summary: 'List cycles. The current ones come as a bare array',
    query: listQuery.extend({ cycle_view: cycleView.default('all') }),
    answer: z.union([shapePageSchema, z.array(shapeSchema)]),
    async handle(request) {
      const { cycle_view } = request.query;
      const rows = await listCycles(request, request.projectId, cycle_view);
      const present = (some: Cycle[]): Promise<Shape[]> => shapesOf(request, cycles, some);
      return cycle_view === 'current'
        ? answersOf(request, await present(rows))
        : pageAmong(request, rows, present);
    },
  }),
  ...rowRoutes(cycles),
  ...archiveRoutes(cycles, archiveCycle),
  ...itemRoutes(cycles, cycleIssues),
  projectRoute({
    ...inProject,
    method: 'POST',
    path: '/cycles/{id}/transfer-issues',
    summary: 'End a cycle if it is running, and move its unfinished work items to another',
    body: z.object({ new_cycle_id: fields.id }),
    answer: z.object({ message: z.string() }),
    async handle(request) {
      const { services, workspaceId, body } = request;
      const id = request.param('id');
      await request.mutate(endCycle, { ...body, id }, inThisProject(request, Cycle));
      const carry = await services.tables.get(CarryOver, workspaceId, id);
      if (carry) await finishCarryOver(services, carry);
      return { message: 'Success' };
    },
  }),
  listRoute(modules, undefined, { archived_at: null }),
  ...rowRoutes(modules),
  ...archiveRoutes(modules, archiveModule),
  ...itemRoutes(modules, moduleIssues),
];

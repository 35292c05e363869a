import {
  can,
  comparingCycles,
  Cycle,
  cycleStatus,
  Project,
  statusOfCycle,
  todayIn,
  type CycleStatus,
} from '@slipway/shared-types';
import { z } from 'zod';
import { eitherRoute } from '../../core/http/either-route';
import { pageOf, pageParameters, pageSchemaOf, readCursor } from '../../core/http/paging';
import { projectRoute, workspaceRoute, type Route } from '../../core/http/route';
import type { WorkspaceScope } from '../../core/http/scopes';
import { cycleDetailSchema, cycleSummarySchema, detailOf, summariesOf } from './cycle-answers';

const PAGE_SIZE = 100;

export const cycleView = z.enum([...cycleStatus.options, 'incomplete', 'all']);

function isInView(status: CycleStatus, view: z.infer<typeof cycleView>): boolean {
  return view === 'all' || view === status || (view === 'incomplete' && status !== 'completed');
}

/** Project by project. Across a workspace, projects that have switched cycles off are left out. */
export async function listCycles(
  { reader, services }: WorkspaceScope,
  projectId: string | null,
  view: z.infer<typeof cycleView> | 'archived',
): Promise<Cycle[]> {
  const [projects, cycles] = await Promise.all([
    reader.list(Project, projectId ? { id: projectId } : { cycle_view: true, archived_at: null }),
    reader.list(Cycle, {
      ...(projectId && { project_id: projectId }),
      archived_at: view === 'archived' ? { not: null } : null,
    }),
  ]);
  return projects
    .toSorted((a, b) => a.identifier.localeCompare(b.identifier, 'en'))
    .flatMap((project) => {
      const today = todayIn(project.timezone, services.now());
      return cycles
        .filter((cycle) => cycle.project_id === project.id)
        .filter((cycle) => view === 'archived' || isInView(statusOfCycle(cycle, today), view))
        .sort(comparingCycles(today));
    });
}

export const cycleListRoutes: Route[] = [
  ...eitherRoute({
    method: 'GET',
    path: '/cycles',
    summary: 'List the cycles that are not archived, with their counts',
    query: z.strictObject({ cycle_view: cycleView.default('all') }),
    answer: z.array(cycleSummarySchema),
    handle: async (request) =>
      summariesOf(request, await listCycles(request, request.projectId, request.query.cycle_view)),
  }),
  projectRoute({
    method: 'GET',
    path: '/archived-cycles',
    summary: 'List the archived cycles',
    permission: can.readProject,
    answer: z.array(cycleSummarySchema),
    handle: async (request) =>
      summariesOf(request, await listCycles(request, request.projectId, 'archived')),
  }),
  workspaceRoute({
    method: 'GET',
    path: '/active-cycles',
    summary: 'List the running cycles of all of the caller’s projects, page by page',
    permission: can.readWorkspace,
    query: z.strictObject(pageParameters),
    answer: pageSchemaOf(z.array(cycleDetailSchema)),
    async handle(request) {
      const cursor = readCursor(request.query, PAGE_SIZE);
      const all = await listCycles(request, null, 'current');
      const end = (cursor.page + 1) * cursor.perPage;
      const results = [];
      for (const cycle of all.slice(end - cursor.perPage, end))
        results.push(await detailOf(request, cycle));
      const total = all.length;
      return pageOf(results, cursor, {
        total,
        longest: total,
        hasMore: end < total,
        positions: undefined,
      });
    },
  }),
];

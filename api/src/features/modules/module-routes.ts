import {
  archiveModule,
  can,
  comparePlansByName,
  createModule,
  deleteModule,
  demandModuleWork,
  fields,
  Issue,
  Module,
  modulePatch,
  newModule,
  onModule,
  Project,
  updateIssue,
  updateModule,
} from '@slipway/shared-types';
import { z } from 'zod';
import { eitherRoute } from '../../core/http/either-route';
import { projectRoute, type Route } from '../../core/http/route';
import { rowAfter } from '../../core/http/row-routes';
import type { WorkspaceScope } from '../../core/http/scopes';
import { answerIssues, issueAnswerSchema, issueOf } from '../issues/issue-answers';
import { planRoutes, planSummaries, type PlanIssues } from '../planning/plan-routes';
import { detailOf, moduleDetailSchema, moduleSummarySchema } from './module-answers';

/** By name. Across a workspace, projects that have switched modules off are left out. */
async function listModules(
  scope: WorkspaceScope & { projectId: string | null },
  archived_at: null | { not: null },
): Promise<object[]> {
  const { reader, projectId } = scope;
  const [projects, all] = await Promise.all([
    reader.list(Project, projectId ? { id: projectId } : { module_view: true }),
    reader.list(Module, { archived_at, ...(projectId && { project_id: projectId }) }),
  ]);
  const shown = all.filter((module) => projects.some(({ id }) => id === module.project_id));
  return planSummaries(shown.sort(comparePlansByName), (module) => detailOf(scope, module, false));
}

export const moduleIssues: PlanIssues = {
  step: 'issues',
  policy: onModule,
  holds: (issue, id) => issue.module_ids.includes(id),
  joining: (id) => ({ add: { module_ids: [id] } }),
  leaving: (id) => ({ remove: { module_ids: [id] } }),
};

const listing = { method: 'GET', answer: z.array(moduleSummarySchema) } as const;

export const moduleRoutes: Route[] = [
  ...eitherRoute({
    ...listing,
    path: '/modules',
    summary: 'List the modules that are not archived, with their counts and links',
    handle: (request) => listModules(request, null),
  }),
  projectRoute({
    ...listing,
    path: '/archived-modules',
    summary: 'List the archived modules',
    permission: can.readProject,
    handle: (request) => listModules(request, { not: null }),
  }),
  ...planRoutes({
    kind: 'module',
    entity: Module,
    detailSchema: moduleDetailSchema,
    detailOf,
    mutations: {
      create: createModule,
      update: updateModule,
      remove: deleteModule,
      archive: archiveModule,
    },
    bodies: { create: newModule, update: modulePatch },
    updateMethods: ['PATCH', 'PUT'],
    summaries: {
      create: 'Create a module',
      read: 'Read a module with its links, counts, breakdown and burndown',
      archive: 'Archive a module',
      addIssues: 'Put issues in a module. They stay in their other modules',
    },
    issues: moduleIssues,
  }),
  projectRoute({
    method: 'POST',
    path: '/issues/{issue_id}/modules',
    summary: 'Put an issue in some modules and take it out of others',
    permission: can.editProjectWork,
    body: z.strictObject({ modules: fields.idList, removed_modules: fields.idList }).partial(),
    answer: issueAnswerSchema,
    status: 201,
    async handle(request) {
      const { id, project_id } = await issueOf(request);
      const { modules = [], removed_modules = [] } = request.body;
      const edit = { id, add: { module_ids: modules }, remove: { module_ids: removed_modules } };
      const done = await request.mutate(updateIssue, edit, (tx) =>
        demandModuleWork(tx, project_id),
      );
      return (await answerIssues(request, [await rowAfter(request, done, Issue, id)]))[0];
    },
  }),
];

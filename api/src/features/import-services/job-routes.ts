import {
  can,
  fields,
  invalidField,
  notFound,
  Project,
  serviceJob,
  type ImportService,
  type ServiceJob,
} from '@slipway/shared-types';
import { z } from 'zod';
import type { Route } from '../../core/http/route';
import type { UserScope } from '../../core/http/scopes';
import { readCredential } from '../../integrations/importers/live/credentials';
import { changeImport, createImport, deleteImport, runImport } from '../imports/import-lifecycle';
import { ImportRow } from '../imports/import-row';
import { listImports } from '../imports/list-imports';
import { answersOf, serviceOf } from './job-answer';
import { jobSettingsOf } from './job-settings';
import { keepPending, readPending } from './pending-store';
import { connectionOf, inWorkspace, serviceName, siloRoute, type SiloScope } from './silo-route';

const CONFIG = 'job config';
const CONFIG_MINUTES = 24 * 60;

const inserted = z.object({ insertedId: fields.id });
const configId = fields.id.describe('What `job-configs` answered');

async function locateJob({ services }: UserScope, id: string): Promise<{ workspaceId: string }> {
  const [row] = await services.tables.findEverywhere(ImportRow, { id });
  if (!row) throw notFound(ImportRow.noun);
  return { workspaceId: row.workspace_id };
}

async function readJob(
  { services, workspaceId, rights }: SiloScope,
  id: string,
): Promise<{ row: ImportRow; service: ImportService }> {
  const row = await services.tables.get(ImportRow, workspaceId, id);
  const service = row && serviceOf(row);
  if (!row || !service) throw notFound(ImportRow.noun);
  can.manageProject.demand(rights, row.project_id);
  return { row, service };
}

async function answerJob(scope: SiloScope, id: string): Promise<ServiceJob | undefined> {
  const { row } = await readJob(scope, id);
  return (await answersOf(scope, [row]))[0];
}

async function readConfig(scope: SiloScope, id: string): Promise<unknown> {
  const pending = await readPending(scope, CONFIG, id);
  if (pending?.workspace_id === scope.workspaceId) return JSON.parse(String(pending.content));
  throw invalidField('config', 'You have stored no such config within the last day.');
}

export const jobRoutes: Route[] = [
  siloRoute({
    method: 'GET',
    path: '/jobs',
    summary: 'List the imports from trackers, newest first',
    query: inWorkspace
      .extend({ source: serviceName.optional(), id: fields.id.optional() })
      .strict(),
    answer: z.array(serviceJob),
    async handle(request) {
      const { source, id } = request.query;
      const rows = (await listImports(request)).filter(
        (row) => (source ?? row.format) === row.format && (id ?? row.id) === row.id,
      );
      return answersOf(request, rows);
    },
  }),
  siloRoute({
    method: 'POST',
    path: '/job-configs',
    summary: 'Store the source and the mappings of a job to come, for a day',
    body: z.object({ meta: z.looseObject({ planeProject: z.object({ id: fields.id }) }) }),
    answer: inserted,
    status: 201,
    async locate({ services, body }) {
      const [project] = await services.tables.findEverywhere(Project, body.meta.planeProject);
      if (!project) throw notFound(Project.noun);
      return { workspaceId: project.workspace_id };
    },
    async handle(request) {
      const content = JSON.stringify(request.body.meta);
      return { insertedId: await keepPending(request, CONFIG, content, CONFIG_MINUTES) };
    },
  }),
  siloRoute({
    method: 'POST',
    path: '/jobs',
    summary: 'Create an import from a tracker, without starting it',
    body: z.object({
      workspace_id: fields.id,
      project_id: fields.id,
      migration_type: serviceName,
      config: configId,
    }),
    answer: inserted,
    status: 201,
    locate: ({ body }) => ({ workspaceId: body.workspace_id }),
    async handle(request) {
      const { project_id, migration_type: format, config } = request.body;
      const id = request.attempt.newId();
      const settings = jobSettingsOf(format, await readConfig(request, config));
      await request.mutate(createImport, { id, project_id, format, ...settings });
      return { insertedId: id };
    },
  }),
  siloRoute({
    method: 'POST',
    path: '/jobs/run',
    summary: 'Start an import, or run it again, with your own connection',
    body: z.object({ jobId: fields.id, is_dry_run: z.boolean().default(false) }),
    answer: serviceJob,
    locate: (request) => locateJob(request, request.body.jobId),
    async handle(request) {
      const { jobId: id, is_dry_run } = request.body;
      const { row, service } = await readJob(request, id);
      await readCredential(request.services, connectionOf(request, service).owner);
      await request.mutate(runImport, { id, project_id: row.project_id, is_dry_run });
      return answerJob(request, id);
    },
  }),
  siloRoute({
    method: 'PUT',
    path: '/jobs/{id}',
    summary: 'Give an import that is not running another config',
    body: z.object({ config: configId }),
    answer: serviceJob,
    locate: (request) => locateJob(request, request.param('id')),
    async handle(request) {
      const { row, service } = await readJob(request, request.param('id'));
      const changes = jobSettingsOf(service, await readConfig(request, request.body.config));
      await request.mutate(changeImport, { id: row.id, project_id: row.project_id, changes });
      return answerJob(request, row.id);
    },
  }),
  siloRoute({
    method: 'DELETE',
    path: '/jobs/{id}',
    summary: 'Take an import off the list. What it has imported stays',
    locate: (request) => locateJob(request, request.param('id')),
    async handle(request) {
      const { row } = await readJob(request, request.param('id'));
      await request.mutate(deleteImport, { id: row.id, project_id: row.project_id });
    },
  }),
];

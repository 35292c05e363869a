import {
  can,
  clashingField,
  derivedId,
  fields,
  invalidField,
  Project,
  repositorySyncSchema,
  type RepositorySyncSummary,
} from '@slipway/shared-types';
import { z } from 'zod';
import { audit, auditCommit } from '../../../core/audit/audit-store';
import { projectRoute, workspaceRoute, type Route } from '../../../core/http/route';
import type { WorkspaceScope } from '../../../core/http/scopes';
import { startConsuming } from '../../../core/log/log-consumer';
import { defineServerMutation } from '../../../core/pipeline/server-transaction';
import { canConnectProject } from '../../integrations/project-admin';
import { unsealed } from '../../integrations/sealing';
import { connectionOf } from '../connection-routes';
import { GitHub, refusingOn, remoteRepository } from './github-api';
import { mirrorConsumer } from './notice-changes';
import { RepositorySync, stopSyncs, syncFields } from './sync-rows';

const path = '/workspace-integrations/{integration_id}/github-repository-sync';
const BEFORE_GITHUB = '2000-01-01T00:00:00.000Z';

const repositoryName = z
  .string()
  .trim()
  .overwrite((text) => text.replace(/^https?:\/\/[^/]+\//, '').replace(/(\.git)?\/?$/, ''))
  .regex(/^[\w-]{1,100}\/(?!\.+$)[\w.-]{1,100}$/, 'must be such as owner/name');

const startSync = defineServerMutation({
  name: 'repository_sync.start',
  args: syncFields
    .pick({
      project_id: true,
      connection_id: true,
      repository_id: true,
      repository: true,
      url: true,
    })
    .extend({ id: fields.id }),
  policy: (tx, args) => canConnectProject.demand(tx.rights, args.project_id),
  run(tx, args) {
    for (const other of tx.list(RepositorySync, { where: {} })) {
      if (other.project_id === args.project_id) {
        throw clashingField(
          'repository',
          `This project is synced with ${other.repository} already.`,
        );
      }
      if (other.url === args.url && tx.get(Project, other.project_id)) {
        throw clashingField('repository', 'Another project is synced with this repository.');
      }
    }
    const cursors = { issues_up_to: BEFORE_GITHUB, comments_up_to: BEFORE_GITHUB };
    const progress = { is_due: true, asked: 0, turn: 0, limited_until: null, synced_at: null };
    tx.create(RepositorySync, { ...args, ...cursors, ...progress });
    auditCommit(tx, {
      kind: 'settings',
      event: 'Repository sync started',
      detail: args.repository,
    });
  },
});

async function listSyncs(
  request: WorkspaceScope,
  projectId?: string,
): Promise<RepositorySyncSummary[]> {
  const where = { connection_id: (await connectionOf(request))._id };
  const syncs = await request.services.tables.list(RepositorySync, request.workspaceId, { where });
  return syncs
    .filter((sync) => (projectId ?? sync.project_id) === sync.project_id)
    .map(({ id, project_id, repository, url, synced_at }) => ({
      id,
      project_id,
      repository,
      url,
      synced_at,
    }));
}

export const syncRoutes: Route[] = [
  workspaceRoute({
    method: 'GET',
    path,
    summary: 'List the repositories that are synced through a connection',
    permission: can.manageWorkspace,
    answer: z.array(repositorySyncSchema),
    handle: (request) => listSyncs(request),
  }),
  projectRoute({
    method: 'GET',
    path,
    summary: 'List the repository that a project is synced with, if any',
    permission: canConnectProject,
    answer: z.array(repositorySyncSchema),
    handle: (request) => listSyncs(request, request.projectId),
  }),
  projectRoute({
    method: 'POST',
    path,
    summary: 'Mirror issues and comments between a project and a GitHub repository',
    permission: canConnectProject,
    body: z.strictObject({ repository: repositoryName.describe('As owner/name, or its address') }),
    answer: repositorySyncSchema,
    status: 201,
    async handle(request) {
      can.use.demand(request.rights, 'INTEGRATIONS');
      const { services, projectId: project_id, body } = request;
      const { _id: connection_id, base_url, sealed_token } = await connectionOf(request);
      if (!sealed_token) {
        throw invalidField(
          'repository',
          'Repository sync needs a GitHub connection with an access token.',
        );
      }
      const github = new GitHub(services, base_url, unsealed(services, sealed_token));
      const asking = github.call('GET', `/repos/${body.repository}`, remoteRepository);
      const found = await refusingOn('repository', asking);
      if (found.has_issues === false) {
        throw invalidField('repository', 'Issues are switched off in this repository.');
      }
      await startConsuming(services, mirrorConsumer, request.workspaceId);
      await request.mutate(startSync, {
        // The same again after a stop, so that what was paired is not made twice.
        id: derivedId(RepositorySync.name, project_id, base_url, found.id),
        project_id,
        connection_id,
        repository_id: found.id,
        repository: found.full_name,
        url: found.html_url,
      });
      return (await listSyncs(request, project_id))[0];
    },
  }),
  projectRoute({
    method: 'DELETE',
    path,
    summary: 'Stop a project’s repository sync. Both sides keep what they have',
    permission: canConnectProject,
    async handle(request) {
      const { _id: connection_id } = await connectionOf(request);
      const [sync] = await listSyncs(request, request.projectId);
      if (!sync) return;
      await request.mutate(stopSyncs, { connection_id, project_id: request.projectId });
      await audit(request, {
        kind: 'settings',
        event: 'Repository sync stopped',
        detail: sync.repository,
      });
    },
  }),
];

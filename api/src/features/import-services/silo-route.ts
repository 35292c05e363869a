import {
  can,
  fields,
  importService,
  invalidField,
  notFound,
  Refusal,
  Workspace,
  type ImportService,
} from '@slipway/shared-types';
import { z } from 'zod';
import {
  userRoute,
  writerOf,
  type Definition,
  type Route,
  type Writer,
} from '../../core/http/route';
import type { UserScope, WorkspaceScope } from '../../core/http/scopes';
import { OutboundError } from '../../core/outbound/outbound';
import { BRIEF, type Connection } from '../../integrations/importers/live/service-client';
import { SourceError } from '../../integrations/importers/source';

export const SILO = '/silo/api';

/** Also spelled as a job's kind: JIRA_SERVER. */
export const serviceName = z
  .string()
  .transform((name) => name.toLowerCase().replace('_', '-'))
  .pipe(importService);

/** How most of these routes are told the workspace. */
export const inWorkspace = z.object({
  workspaceId: fields.id.optional().describe('Needed unless the caller is an API token'),
  userId: fields.id.optional().describe('The caller’s own, if given'),
});

interface Names {
  workspaceId?: string;
  userId?: string;
}

export type SiloScope = WorkspaceScope & Writer;

export async function enterAsMember(
  scope: UserScope,
  names: Names,
  permission = can.readWorkspace,
): Promise<WorkspaceScope> {
  const { services, caller } = scope;
  const workspaceId = names.workspaceId ?? caller.workspace_id;
  if (!workspaceId) throw invalidField('workspaceId', 'Name the workspace in “workspaceId”.');
  const reader = await services.access.readerOf(workspaceId, caller.user_id);
  const isOthers = (caller.workspace_id ?? workspaceId) !== workspaceId;
  if (isOthers || reader.rights.role === null) throw notFound(Workspace.noun);
  permission.demand(reader.rights);
  if ((names.userId ?? caller.user_id) !== caller.user_id) {
    throw new Refusal('forbidden', 'You can use only your own connections.');
  }
  return { ...scope, workspaceId, reader, rights: reader.rights };
}

export function enterAsAdmin(scope: UserScope, names: Names): Promise<WorkspaceScope> {
  return enterAsMember(scope, names, can.manageWorkspace);
}

export function connectionOf(scope: WorkspaceScope, service: ImportService): Connection {
  const owner = { workspace_id: scope.workspaceId, user_id: scope.caller.user_id, service };
  return { services: scope.services, owner, patience: BRIEF };
}

/** Whether a tracker, or the way to it, is to blame. The message is then for the user. */
export function isTrackerFailure(error: unknown): error is Error {
  return error instanceof SourceError || error instanceof OutboundError;
}

/** A route for a workspace's admins, whose path names no workspace. */
export function siloRoute<Query extends z.ZodObject, Body extends z.ZodType>(
  definition: Definition<SiloScope, Query, Body> & {
    /** For a request that does not name its workspace as `inWorkspace` does. */
    locate?(request: UserScope & { body: z.output<Body> }): Promise<Names> | Names;
  },
): Route {
  return userRoute<Query, Body>({
    ...definition,
    path: SILO + definition.path,
    takesTokens: true,
    async handle(request) {
      const names = await definition.locate?.(request);
      const scope = await enterAsAdmin(
        request,
        names ?? inWorkspace.parse(request.body ?? request.query),
      );
      try {
        return await definition.handle({
          ...request,
          ...scope,
          ...writerOf(scope, request.attempt),
        });
      } catch (error) {
        // Never 401, which would say that the caller's own sign-in has ended.
        throw isTrackerFailure(error) ? new Refusal('invalid', error.message) : error;
      }
    },
  });
}

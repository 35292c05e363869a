import { can } from '@slipway/shared-types';
import type { z } from 'zod';
import { projectRoute, workspaceRoute } from './route';
import type { Definition, Route, Writer } from './route';
import type { WorkspaceScope } from './scopes';

/** `projectId` is null on the workspace's route. */
export type EitherScope = WorkspaceScope & Writer & { projectId: string | null };

/** One route under the workspace and its like under a project. */
export function eitherRoute<Query extends z.ZodObject, Body extends z.ZodType>(
  definition: Definition<EitherScope, Query, Body>,
  prefixes = { workspace: '', project: '' },
): Route[] {
  return [
    workspaceRoute<Query, Body>({
      ...definition,
      path: prefixes.workspace + definition.path,
      permission: can.readWorkspace,
      handle: (request) => definition.handle({ ...request, projectId: null }),
    }),
    projectRoute<Query, Body>({
      ...definition,
      path: prefixes.project + definition.path,
      permission: can.readProject,
    }),
  ];
}

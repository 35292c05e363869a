import {
  LIMITS,
  parseOrRefuse,
  type Layer,
  type Mutation,
  type Permission,
} from '@slipway/shared-types';
import { z } from 'zod';
import type { MutateOptions } from '../pipeline/pipeline';
import { Attempt, isRepeatedDelete, once } from './idempotency';
import { readBody } from './request-body';
import {
  enterAsUser,
  enterProject,
  enterPublic,
  enterWorkspace,
  identify,
  isWrite,
  type ProjectScope,
  type PublicScope,
  type UserScope,
  type WorkspaceScope,
} from './scopes';

export const WORKSPACE_PATH = '/api/workspaces/{slug}';
export const PROJECT_PATH = `${WORKSPACE_PATH}/projects/{project_id}`;

const NO_QUERY = z.strictObject({});

interface Description<Query extends z.ZodObject = z.ZodObject, Body extends z.ZodType = z.ZodType> {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: string;
  summary: string;
  query?: Query;
  body?: Body;
  /** The fields of a multipart body, which the handler reads for itself. */
  form?: z.ZodObject;
  /** Without one the route answers 204. */
  answer?: z.ZodType;
  status?: 201 | 202;
  /** The handler makes the whole answer itself, which is not JSON. */
  sendsFile?: boolean;
}

/** One row of the route table, which gives authorisation, validation and the API description. */
export interface Route extends Description {
  isPublic: boolean;
  /** Resolves to the answer: a value for JSON, or a buffer that is JSON already. */
  serve(scope: PublicScope): Promise<unknown>;
}

export interface Input<Query = unknown, Body = unknown> {
  query: Query;
  body: Body;
  attempt: Attempt;
}

export interface Writer {
  /** Runs a mutation as the caller. */
  mutate<Schema extends z.ZodType>(
    mutation: Mutation<Schema>,
    args: z.input<Schema>,
    guard?: MutateOptions['guard'],
  ): Promise<Layer>;
}

export interface Definition<
  Scope,
  Query extends z.ZodObject,
  Body extends z.ZodType,
> extends Description<Query, Body> {
  handle(request: Scope & Input<z.output<Query>, z.output<Body>>): Promise<unknown>;
}

function routeOf<Scope extends PublicScope>(
  description: Description,
  enter: (scope: PublicScope) => Promise<Scope>,
  handle: (scope: Scope, input: Input) => Promise<unknown>,
): Route {
  const isPublic = enter === enterPublic;
  async function serve(outer: PublicScope): Promise<unknown> {
    const scope = await enter(outer).catch(async (error: unknown) => {
      // A delete may have taken away the very right that its repeat would need.
      if (await isRepeatedDelete(outer)) return undefined;
      throw error;
    });
    if (!scope) return undefined;
    const { ctx } = scope;
    const query = parseOrRefuse(description.query ?? NO_QUERY, { ...ctx.query }, 'query parameter');
    if (description.form)
      await scope.services.disk.demand(Math.min(ctx.request.length || 0, LIMITS.importBytes));
    const given = description.body && (await readBody(ctx, isPublic ? 'small' : 'large'));
    const body = description.body && parseOrRefuse(description.body, given);

    const work = (attempt: Attempt): Promise<unknown> => handle(scope, { query, body, attempt });
    // A download is not kept for a repeat: it changes nothing, and is made again.
    return isWrite(ctx) && !description.sendsFile ? once(scope, given, work) : work(new Attempt());
  }
  return { ...description, isPublic, serve };
}

export function writerOf(
  { services, workspaceId, caller }: WorkspaceScope,
  attempt: Attempt,
): Writer {
  const actor = { workspace_id: workspaceId, user_id: caller.user_id };
  return {
    mutate: (mutation, args, guard) =>
      services.pipeline.mutate(actor, mutation, args, { guard, number: attempt.nextNumber() }),
  };
}

type Untyped<Scope> = { handle(request: Scope & Input): Promise<unknown> };

export function publicRoute<Query extends z.ZodObject, Body extends z.ZodType>(
  definition: Definition<PublicScope, Query, Body>,
): Route {
  const { handle }: Untyped<PublicScope> = definition;
  return routeOf(definition, enterPublic, (scope, input) => handle({ ...scope, ...input }));
}

export function userRoute<Query extends z.ZodObject, Body extends z.ZodType>(
  definition: Definition<UserScope, Query, Body> & {
    /** A further check of the caller, before anything that they have sent is read. */
    demand?(scope: UserScope): Promise<void>;
    /** The handler itself holds an API token to its workspace. */
    takesTokens?: boolean;
  },
): Route {
  const { handle }: Untyped<UserScope> = definition;
  async function enter(outer: PublicScope): Promise<UserScope> {
    const scope = await (definition.takesTokens ? identify : enterAsUser)(outer);
    await definition.demand?.(scope);
    return scope;
  }
  return routeOf(definition, enter, (scope, input) => handle({ ...scope, ...input }));
}

/** Its path goes on from the workspace's. */
export function workspaceRoute<Query extends z.ZodObject, Body extends z.ZodType>(
  definition: Definition<WorkspaceScope & Writer, Query, Body> & {
    permission: Permission;
    /** Another path that names the workspace, to go on from. */
    base?: string;
  },
): Route {
  const { handle }: Untyped<WorkspaceScope & Writer> = definition;
  return routeOf(
    { ...definition, path: (definition.base ?? WORKSPACE_PATH) + definition.path },
    (scope) => enterWorkspace(scope, definition.permission),
    (scope, input) => handle({ ...scope, ...input, ...writerOf(scope, input.attempt) }),
  );
}

/** Its path goes on from the project's. `visible` lets in all who can see the project's name. */
export function projectRoute<Query extends z.ZodObject, Body extends z.ZodType>(
  definition: Definition<ProjectScope & Writer, Query, Body> & {
    permission: Permission<[projectId: string]> | 'visible';
    /** Another path that names the project, to go on from. */
    base?: string;
  },
): Route {
  const { handle }: Untyped<ProjectScope & Writer> = definition;
  return routeOf(
    { ...definition, path: (definition.base ?? PROJECT_PATH) + definition.path },
    (scope) => enterProject(scope, definition.permission),
    (scope, input) => handle({ ...scope, ...input, ...writerOf(scope, input.attempt) }),
  );
}

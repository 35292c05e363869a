import type { Caller } from '@slipway/realtime';
import {
  notFound,
  Project,
  Refusal,
  Workspace,
  type Permission,
  type Rights,
} from '@slipway/shared-types';
import type { Context } from 'koa';
import { demandWriter } from '../auth/credentials';
import type { Reader } from '../reads/reader';
import type { Services } from '../services';

export interface PublicScope {
  services: Services;
  ctx: Context;
  /** A parameter of the route's path. */
  param(name: string): string;
}

export interface UserScope extends PublicScope {
  caller: Caller;
}

export interface WorkspaceScope extends UserScope {
  workspaceId: string;
  rights: Rights;
  reader: Reader;
}

export interface ProjectScope extends WorkspaceScope {
  projectId: string;
}

export function isWrite(ctx: Context): boolean {
  return ctx.method !== 'GET' && ctx.method !== 'HEAD';
}

export async function enterPublic(scope: PublicScope): Promise<PublicScope> {
  const { services, ctx } = scope;
  await services.limits.spend('anonymous', ctx.ip);
  if (isWrite(ctx)) services.csrf.demandOwnOrigin(ctx.req);
  return scope;
}

/** Says who is calling, and counts the call. It does not ask whether they may write. */
export async function recognise(scope: PublicScope): Promise<UserScope> {
  const { credentials, limits } = scope.services;
  const { ctx } = scope;
  const caller = await credentials.authenticate(ctx.req).catch(async (error: unknown) => {
    await limits.spend('anonymous', ctx.ip);
    throw error;
  });
  ctx.state.user_id = caller.user_id;
  const spender = caller.is_service ? caller.credential_id : caller.user_id;
  await limits.spend('api', spender);
  const left = caller.workspace_id && (await limits.allowance('api', spender));
  if (left) {
    ctx.set('X-RateLimit-Remaining', String(left.remaining));
    ctx.set('X-RateLimit-Reset', String(left.reset));
  }
  return { ...scope, caller };
}

export async function identify(outer: PublicScope): Promise<UserScope> {
  const scope = await recognise(outer);
  const { services, ctx, caller } = scope;
  if (!isWrite(ctx)) return scope;
  demandWriter(caller);
  if (caller.workspace_id === undefined) {
    services.csrf.demandOwnOrigin(ctx.req);
    services.csrf.demandToken(ctx.req);
  }
  return scope;
}

export function demandSignIn(caller: Caller): void {
  if (caller.workspace_id === undefined) return;
  throw new Refusal('forbidden', 'An API token cannot do this. Sign in instead.');
}

/** A token may ask whose it is, but acts only in its workspace. */
export async function enterAsUser(outer: PublicScope): Promise<UserScope> {
  const scope = await identify(outer);
  if (isWrite(scope.ctx)) demandSignIn(scope.caller);
  return scope;
}

export async function enterWorkspace(
  outer: PublicScope,
  permission?: Permission,
): Promise<WorkspaceScope> {
  const scope = await identify(outer);
  const { access } = scope.services;
  const workspaceId = await access.workspaceIdOf(scope.param('slug'), scope.caller);
  const reader = await access.readerOf(workspaceId, scope.caller.user_id);
  if (reader.rights.role === null) throw notFound(Workspace.noun);
  permission?.demand(reader.rights);
  return { ...scope, workspaceId, reader, rights: reader.rights };
}

export async function enterProject(
  outer: PublicScope,
  permission: Permission<[projectId: string]> | 'visible',
): Promise<ProjectScope> {
  const scope = await enterWorkspace(outer);
  const projectId = scope.param('project_id');
  if (!scope.rights.projects.has(projectId)) await scope.reader.read(Project, projectId);
  if (permission !== 'visible') permission.demand(scope.rights, projectId);
  return { ...scope, projectId };
}

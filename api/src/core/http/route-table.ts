import Router, { type RouterContext } from '@koa/router';
import { fields, Refusal } from '@slipway/shared-types';
import type { Context, Middleware } from 'koa';
import type { Services } from '../services';
import type { Route } from './route';

/** Paths that never lead to a screen of the app. */
const SERVER_PATHS = /^\/(api|auth|live|mcp|silo|socket\.io|healthz|readyz|metrics)(\/|$)/;

function parameterOf(ctx: RouterContext, name: string): string {
  const value = ctx.params[name];
  if (value === undefined) throw new Error(`The route has no parameter ${name}.`);
  if (name !== 'id' && !name.endsWith('_id')) return value;
  const id = fields.id.safeParse(value);
  if (!id.success) throw new Refusal('not_found', `Nothing has the id “${value}”; ids are UUIDs.`);
  return id.data;
}

function depthOf(path: string): number {
  return path.replace(/\/$/, '').split('/').length;
}

export function serveRoutes(services: Services, routes: readonly Route[]): Middleware {
  // A router tries every route that it has, so there is one for each method and length of path.
  const routers = new Map<string, Router>();
  const keyOf = (method: string, path: string): string =>
    `${method === 'HEAD' ? 'GET' : method} ${depthOf(path)}`;
  for (const route of routes) {
    const key = keyOf(route.method, route.path);
    const router = routers.get(key) ?? new Router({ sensitive: true });
    routers.set(key, router);
    router.register(route.path.replaceAll(/\{(\w+)\}/g, ':$1'), [route.method], async (ctx) => {
      ctx.state.route = route.path;
      ctx.set('Cache-Control', 'no-store');
      const answer = await route.serve({ services, ctx, param: (name) => parameterOf(ctx, name) });
      if (route.sendsFile) return;
      ctx.status = route.answer ? (route.status ?? 200) : 204;
      if (!route.answer) return;
      ctx.type = 'json';
      ctx.body = answer;
    });
  }

  function refuse(ctx: Context): never {
    const layers = [...routers.values()].flatMap(
      (router) => router.match(ctx.path, ctx.method).path,
    );
    const allowed = layers.flatMap((layer) => layer.methods);
    if (allowed.length === 0) throw new Refusal('not_found', `There is no route ${ctx.path}.`);
    ctx.set('Allow', allowed.join(', '));
    throw new Refusal('method_not_allowed', `This route takes ${allowed.join(', ')}.`);
  }

  const dispatchers = new Map(
    [...routers].map(([key, router]) => [key, router.routes() as Middleware]),
  );
  return (ctx, next) => {
    if (!SERVER_PATHS.test(ctx.path)) return next();
    const dispatch = dispatchers.get(keyOf(ctx.method, ctx.path)) ?? refuse;
    return dispatch(ctx, () => refuse(ctx));
  };
}

import { randomUUID } from 'node:crypto';
import { constants } from 'node:zlib';
import { Refusal } from '@slipway/shared-types';
import Koa, { type Context, type Middleware } from 'koa';
import compress from 'koa-compress';
import { isOutage } from '../database/outage';
import { diskIsFull, isOutOfRoom } from '../files/disk-room';
import type { Services } from '../services';
import { RateLimited } from './rate-limits';
import type { Route } from './route';
import { serveRoutes } from './route-table';
import { serveWebApp } from './web-app';

/** The id is in the sentence too, so that every screen that shows a failure shows it. */
function refusalOf(error: unknown, { report }: Services, request_id: string): Refusal {
  if (error instanceof Refusal) return error;
  report(error, { request_id });
  if (isOutOfRoom(error)) return diskIsFull();
  const [code, sentence] = isOutage(error)
    ? (['unavailable', 'The database cannot be reached. Try again shortly.'] as const)
    : (['internal', 'The server failed at this. The fault is in its log.'] as const);
  return new Refusal(code, `${sentence} The request id is ${request_id}.`, { request_id });
}

/** A proxy's id is kept, so that its log and ours can be laid side by side. */
function requestIdOf(ctx: Context): string {
  const given = ctx.app.proxy ? ctx.get('X-Request-Id') : '';
  // Node draws the randomness for many UUIDs at once, which `randomBytes` does not.
  return /^[\w.-]{8,63}$/.test(given) ? given : randomUUID().replaceAll('-', '').slice(-16);
}

/** Without the query, and without the parts of the path that may be a token. */
function loggedPath({ path, state }: Context): string {
  const parts: string[] = state.route?.split('/') ?? [];
  return path
    .split('/')
    .map((part, at) => (/^\{(?!slug\}|(\w+_)?id\})/.test(parts[at] ?? '') ? parts[at] : part))
    .join('/');
}

/** Answers every failure in one shape, and logs and counts every request. */
function answering(services: Services): Middleware {
  return async (ctx, next) => {
    const start = performance.now();
    const request_id = requestIdOf(ctx);
    ctx.state.request_id = request_id;
    ctx.set('X-Request-Id', request_id);
    try {
      await next();
    } catch (error) {
      const refusal = refusalOf(error, services, request_id);
      if (refusal instanceof RateLimited) ctx.set('Retry-After', String(refusal.seconds));
      if (refusal.status >= 500) ctx.state.reason = refusal.message;
      ctx.status = refusal.status;
      ctx.body = refusal.toBody();
    }
    const { method, status, state } = ctx;
    const ms = performance.now() - start;
    services.metrics.noteRequest({ method, route: state.route ?? 'other', status }, ms);
    const level = status >= 500 || status === 429 ? 'warn' : 'debug';
    if (!services.log.isLevelEnabled(level)) return;
    const facts = { method, path: loggedPath(ctx), status, ms: Math.round(ms) };
    services.log[level](
      { request_id, ...facts, user_id: state.user_id, reason: state.reason },
      'Request',
    );
  };
}

export function createKoaApp(services: Services, routes: readonly Route[], webFolder: string): Koa {
  const { TRUST_PROXY } = services.settings;
  const app = new Koa({ proxy: TRUST_PROXY > 0, maxIpsCount: TRUST_PROXY });
  // Only what happens after an answer has begun gets here, such as a caller hanging up.
  app.on('error', (error) => services.log.debug({ err: error }, 'An answer was cut short'));
  app.use(answering(services));
  app.use(
    compress({ threshold: 4096, br: false, zstd: false, gzip: { level: constants.Z_BEST_SPEED } }),
  );
  app.use(serveRoutes(services, routes));
  app.use(serveWebApp(webFolder, services.address));
  return app;
}

import { constants } from 'node:zlib';
import { Refusal } from '@slipway/shared-types';
import Koa, { type Middleware } from 'koa';
import compress from 'koa-compress';
import { MongoNetworkError, MongoServerError, MongoSystemError } from 'mongodb';
import type { Services } from '../services';
import { RateLimited } from './rate-limits';
import type { Route } from './route';
import { serveRoutes } from './route-table';
import { serveWebApp } from './web-app';

/** MongoDB is shutting down, starting or electing. */
const NOT_READY = new Set<unknown>([91, 134, 189, 10_107, 11_600, 11_602, 13_435, 13_436]);

function isOutage(error: unknown): boolean {
  if (error instanceof MongoServerError) return NOT_READY.has(error.code);
  const isSelection = error instanceof Error && error.name.endsWith('ServerSelectionError');
  return isSelection || error instanceof MongoNetworkError || error instanceof MongoSystemError;
}

function refusalOf(error: unknown, { report }: Services): Refusal {
  if (error instanceof Refusal) return error;
  report(error);
  return isOutage(error)
    ? new Refusal('unavailable', 'The database cannot be reached. Try again shortly.')
    : new Refusal('internal', 'The server failed at this. The fault is in its log.');
}

/** Answers every failure in one shape, and logs every request without its query, which may hold a token. */
function answering(services: Services): Middleware {
  return async (ctx, next) => {
    const start = performance.now();
    try {
      await next();
    } catch (error) {
      const refusal = refusalOf(error, services);
      if (refusal instanceof RateLimited) ctx.set('Retry-After', String(refusal.seconds));
      ctx.status = refusal.status;
      ctx.body = refusal.toBody();
    }
    const { method, path, status, state } = ctx;
    const ms = Math.round(performance.now() - start);
    const level = status >= 500 || status === 429 ? 'warn' : 'debug';
    services.log[level]({ method, path, status, ms, user_id: state.user_id }, 'Request');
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

import { join } from 'node:path';
import { send } from '@koa/send';
import { Refusal } from '@slipway/shared-types';
import type { Middleware } from 'koa';
import type { Address } from '../config/address';
import { readIfPresent } from '../config/durable-file';

const FILE_PATHS = /^\/(assets\/|icons\/|[\w-]+\.(js|webmanifest|ico|txt)$)/;

function policyFor(address: Address, host: string): string {
  // Some browsers do not count a WebSocket as `'self'`.
  const socket = /^[\w.:[\]-]+$/.test(host) ? `${address.isSecure ? 'wss' : 'ws'}://${host}` : '';
  return [
    "default-src 'self'",
    "script-src 'self'",
    "style-src 'self' 'unsafe-inline'",
    // A text's image from another site is fetched only when its reader asks.
    "img-src 'self' data: blob: https:",
    "font-src 'self' data:",
    `connect-src 'self' ${socket}`,
    "object-src 'none'",
    "base-uri 'self'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** The built app: its files by name, the visitors' page under /spaces/, and its own elsewhere. */
export function serveWebApp(folder: string, address: Address): Middleware {
  return async (ctx) => {
    const missing = new Refusal('not_found', `There is nothing at ${ctx.path}.`);
    if (ctx.method !== 'GET' && ctx.method !== 'HEAD') throw missing;

    // On scripts too, because a worker obeys the policy that its own file came with.
    ctx.set('Content-Security-Policy', policyFor(address, ctx.host));

    if (FILE_PATHS.test(ctx.path)) {
      await send(ctx, ctx.path, { root: folder }).catch(() => Promise.reject(missing));
      const isHashed = ctx.path.startsWith('/assets/');
      return ctx.set('Cache-Control', isHashed ? 'max-age=31536000, immutable' : 'no-cache');
    }

    const page = await readIfPresent(
      join(folder, ctx.path.startsWith('/spaces/') ? 'spaces.html' : 'index.html'),
    );
    if (!page) throw new Refusal('unavailable', 'The app has not been built. Run “npm run build”.');
    ctx.set('Cache-Control', 'no-cache');
    ctx.type = 'html';
    ctx.body = page.replace('<base href="/"', `<base href="${address.basePath}/"`);
  };
}

import { bodyParser } from '@koa/bodyparser';
import { LIMITS, Refusal } from '@slipway/shared-types';
import type { Context } from 'koa';

const MB = 1024 * 1024;

const READERS = {
  /** For those who have not shown who they are. */
  small: readerOf(MB),
  /** Room for a document of the largest size, escaped as JSON. */
  large: readerOf(3 * LIMITS.documentBytes),
};

function readerOf(limit: number): (ctx: Context) => Promise<void> {
  const parse = bodyParser({
    jsonLimit: limit,
    formLimit: MB,
    parsedMethods: ['POST', 'PUT', 'PATCH', 'DELETE'],
    onError(error) {
      throw 'status' in error && error.status === 413
        ? new Refusal('too_large', `A request's body can be at most ${limit / MB} MB here.`)
        : new Refusal('invalid', 'The body is not a valid JSON object.');
    },
  });
  return (ctx) => parse(ctx, async () => undefined);
}

export async function readBody(ctx: Context, size: keyof typeof READERS): Promise<unknown> {
  if (ctx.request.length !== 0 && ctx.is('json', '+json', 'urlencoded') === false) {
    throw new Refusal('invalid', 'Send the body as JSON, with “Content-Type: application/json”.');
  }
  await READERS[size](ctx);
  return ctx.request.body ?? {};
}

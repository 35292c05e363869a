import { bodyParser } from '@koa/bodyparser';
import { jsonExcess, LIMITS, Refusal } from '@slipway/shared-types';
import type { Context } from 'koa';

const MB = 1024 * 1024;
const JSON_TYPES = ['json', '+json'];

const READERS = {
  /** For those who have not shown who they are. */
  small: readerOf(MB),
  /** Room for a document of the largest size, escaped as JSON. */
  large: readerOf(3 * LIMITS.documentBytes),
};

const notJson = (): Refusal => new Refusal('invalid', 'The body is not a valid JSON object.');

/** JSON is read as text, so that it can be measured before it is parsed. */
function readerOf(limit: number): (ctx: Context) => Promise<void> {
  const parse = bodyParser({
    enableTypes: ['text', 'form'],
    extendTypes: { text: JSON_TYPES },
    textLimit: String(limit),
    formLimit: MB,
    parsedMethods: ['POST', 'PUT', 'PATCH', 'DELETE'],
    onError(error, ctx) {
      // The sender may not read the answer until it has sent everything.
      ctx.req.unpipe().resume();
      const megabytes = ctx.is('urlencoded') ? 1 : limit / MB;
      throw 'status' in error && error.status === 413
        ? new Refusal('too_large', `A request's body can be at most ${megabytes} MB here.`)
        : notJson();
    },
  });
  return (ctx) => parse(ctx, async () => undefined);
}

export function demandModestJson(text: string): void {
  const excess = jsonExcess(text);
  if (excess) throw new Refusal('too_large', excess);
}

function refusingPrototypes(key: string, value: unknown): unknown {
  if (key === '__proto__') throw notJson();
  return value;
}

function parseObject(text: string): unknown {
  if (!/^\s*[[{]/.test(text)) throw notJson();
  demandModestJson(text);
  try {
    return JSON.parse(text, refusingPrototypes);
  } catch {
    throw notJson();
  }
}

export async function readBody(ctx: Context, size: keyof typeof READERS): Promise<unknown> {
  if (ctx.request.length !== 0 && ctx.is([...JSON_TYPES, 'urlencoded']) === false) {
    throw new Refusal('invalid', 'Send the body as JSON, with “Content-Type: application/json”.');
  }
  await READERS[size](ctx);
  const body: unknown = ctx.request.body || {};
  return typeof body === 'string' ? parseObject(body) : body;
}

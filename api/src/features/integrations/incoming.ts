import { Refusal, type LastError } from '@slipway/shared-types';
import type { Context } from 'koa';
import { digestOf } from '../../core/config/secret';
import { defineStore } from '../../core/database/database';
import { demandModestJson } from '../../core/http/request-body';
import { perServer, type Services } from '../../core/services';
import { Turns } from '../../core/turns';

const MB = 1024 * 1024;
const REMEMBERED_MS = 7 * 24 * 3600_000;

/** The events that have been dealt with. */
export const receiptStore = defineStore<{ _id: string; expires_at: Date }>(
  'integration_receipts',
  { _id: String },
  [{ expires_at: 1 }, { expireAfterSeconds: 0 }],
);

const turnsOf = perServer(() => new Turns());

/** A signature is of the bytes as they were sent. */
export async function readSignedBody({ req }: Context, megabytes: number): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of req.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > megabytes * MB) {
      throw new Refusal('too_large', `An event can be at most ${megabytes} MB.`);
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** JSON, as it is or in the `payload` field of a form. */
export function payloadOf(ctx: Context, body: string): unknown {
  const text = ctx.is('urlencoded') ? (new URLSearchParams(body).get('payload') ?? '') : body;
  demandModestJson(text);
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal('invalid', 'The event is not valid JSON.');
  }
}

/** Does nothing for a repeat. Work that failed or was cut short runs again, so it must be repeatable. */
export function unlessRepeated<Result>(
  services: Services,
  identity: string[],
  work: () => Promise<Result>,
): Promise<Result | undefined> {
  const _id = digestOf(JSON.stringify(identity));
  const receipts = services.database.collection(receiptStore);
  return turnsOf(services).take(_id, async () => {
    if (await receipts.findOne({ _id })) return undefined;
    const result = await work();
    const expires_at = new Date(services.now().getTime() + REMEMBERED_MS);
    await receipts.updateOne({ _id }, { $set: { expires_at } }, { upsert: true });
    return result;
  });
}

export function errorNow(services: Services, message: string): LastError {
  return { message, at: services.now().toISOString() };
}

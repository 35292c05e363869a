import { derivedId, newId, Refusal } from '@slipway/shared-types';
import { Binary } from 'mongodb';
import { digestOf } from '../config/secret';
import { defineStore } from '../database/database';
import type { CallNumber } from '../pipeline/client-numbers';
import { perServer } from '../services';
import { Turns } from '../turns';
import type { PublicScope } from './scopes';

const LIFE_SECONDS = 24 * 3600;
const LONGEST_KEY = 255;
const LARGEST_ANSWER = 15 * 1024 * 1024;

interface KeyRecord {
  _id: string;
  /** Of the request that used the key first. */
  fingerprint: string;
  seed: string;
  created_at: Date;
  /** Sealed, because an answer may hold a token. */
  answer?: Binary;
}

export const idempotencyStore = defineStore<KeyRecord>('idempotency_keys', { _id: String }, [
  { created_at: 1 },
  { expireAfterSeconds: LIFE_SECONDS },
]);

/**
 * Where a request gets its ids and its mutations' numbers. Under a key they follow from the key's
 * seed, so a repeat after a crash asks for the same things and the pipeline knows them again.
 */
export class Attempt {
  private ids = 0;
  private calls = 0;

  constructor(private readonly seed?: string) {}

  newId(): string {
    return this.seed ? derivedId(this.seed, (this.ids += 1)) : newId();
  }

  nextNumber(): CallNumber | undefined {
    return this.seed ? { client_id: this.seed, n: (this.calls += 1) } : undefined;
  }
}

/** Nothing for a request without a key, or from nobody known. */
function keyOf(
  { ctx }: PublicScope,
  body: unknown,
): Pick<KeyRecord, '_id' | 'fingerprint'> | undefined {
  const key = ctx.get('Idempotency-Key');
  if (!key || !ctx.state.user_id) return undefined;
  if (key.length > LONGEST_KEY) {
    throw new Refusal('invalid', `An Idempotency-Key can be at most ${LONGEST_KEY} characters.`);
  }
  const content = [ctx.method, ctx.path.replace(/\/$/, ''), ctx.querystring, body];
  return {
    _id: digestOf(`${ctx.state.user_id}:${key}`),
    fingerprint: digestOf(JSON.stringify(content)),
  };
}

const turnsOf = perServer(() => new Turns());

export async function isRepeatedDelete(scope: PublicScope): Promise<boolean> {
  const key = scope.ctx.method === 'DELETE' && keyOf(scope, undefined);
  const records = scope.services.database.collection(idempotencyStore);
  return Boolean(key && (await records.findOne(key))?.answer);
}

/** Runs a write, or gives the answer that it had the first time. */
export function once(
  scope: PublicScope,
  body: unknown,
  work: (attempt: Attempt) => Promise<unknown>,
): Promise<unknown> {
  const key = keyOf(scope, body);
  if (!key) return work(new Attempt());
  const { database, secret } = scope.services;
  const records = database.collection(idempotencyStore);
  const { _id, fingerprint } = key;
  const first: Omit<KeyRecord, '_id'> = { fingerprint, seed: newId(), created_at: new Date() };

  return turnsOf(scope.services).take(_id, async () => {
    const record =
      (await records.findOneAndUpdate({ _id }, { $setOnInsert: first }, { upsert: true })) ?? first;
    if (record.fingerprint !== first.fingerprint) {
      throw new Refusal('conflict', 'This Idempotency-Key has been used for a different request.');
    }
    if (record.answer) return JSON.parse(secret.unseal(record.answer.value()));

    const answer = await work(new Attempt(record.seed));
    const sealed = secret.seal(JSON.stringify(answer ?? null));
    if (sealed.length < LARGEST_ANSWER)
      await records.updateOne({ _id }, { $set: { answer: new Binary(sealed) } });
    return answer;
  });
}

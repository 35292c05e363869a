import { derivedId, newId, Refusal } from '@slipway/shared-types';
import { Binary } from 'mongodb';
import { digestOf } from '../config/secret';
import { defineStore } from '../database/database';
import type { CallNumber } from '../pipeline/client-numbers';
import { perServer, type Services } from '../services';
import { Turns } from '../turns';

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

interface KeyedRequest {
  userId: string;
  key: string;
  /** Method, address and body. */
  content: unknown;
}

const turnsOf = perServer(() => new Turns());

/** Runs a write, or gives the answer that it had the first time. */
export async function once(
  services: Services,
  { userId, key, content }: KeyedRequest,
  work: (attempt: Attempt) => Promise<unknown>,
): Promise<unknown> {
  if (key.length > LONGEST_KEY) {
    throw new Refusal('invalid', `An Idempotency-Key can be at most ${LONGEST_KEY} characters.`);
  }
  const { database, secret } = services;
  const records = database.collection(idempotencyStore);
  const _id = digestOf(`${userId}:${key}`);
  const first: Omit<KeyRecord, '_id'> = {
    fingerprint: digestOf(JSON.stringify(content)),
    seed: newId(),
    created_at: new Date(),
  };

  return turnsOf(services).take(_id, async () => {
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

import {
  defineServerEntity,
  errorBodySchema,
  Refusal,
  rowSchema,
  type Transaction,
} from '@slipway/shared-types';
import { z } from 'zod';
import { defineTable } from '../database/tables';

const KEPT_REFUSALS = 200;
const LONGEST_REASON = 2000;
const SHORT_LIFE_MS = 48 * 3600_000;

/** A mutation's place among those of one client. */
export interface CallNumber {
  client_id: string;
  n: number;
  /** Absent for a client that stands for one `Idempotency-Key`, and is forgotten with it. */
  epoch?: string;
}

const clientSchema = rowSchema({
  n: z.int(),
  /** Where the log stood after the client's last mutation. */
  reached: z.int(),
  refusals: z.array(z.object({ n: z.int(), body: z.string() })),
  is_short_lived: z.boolean(),
});

type SyncClientRow = z.infer<typeof clientSchema>;

const SyncClientRow = defineServerEntity<SyncClientRow>({
  name: 'sync_client',
  noun: 'Client',
  schema: clientSchema,
});

/** A browser's clients are kept for good, because its outbox may come back after any time. */
export const syncClientTable = defineTable(SyncClientRow, {
  indexes: [[{ 'derived.expires_at': 1 }, { expireAfterSeconds: 0, sparse: true }]],
  derive: (client, now) =>
    client.is_short_lived ? { expires_at: new Date(Date.parse(now) + SHORT_LIFE_MS) } : {},
});

export interface Verdict {
  seq: number;
  refusal?: Refusal;
}

function rowIdOf(tx: Transaction, { client_id }: CallNumber): string {
  return `${tx.context.actor_id}:${client_id}`;
}

export function clientOf(tx: Transaction, number: CallNumber): SyncClientRow | undefined {
  return tx.get(SyncClientRow, rowIdOf(tx, number));
}

/** The answer to a call that must not run: a repeat, or one that comes after a gap (rule W5). */
export function verdictWithoutRunning(
  tx: Transaction,
  number: CallNumber,
  epoch: string,
): Verdict | undefined {
  const { n = 0, reached: seq = 0, refusals = [] } = clientOf(tx, number) ?? {};
  if (number.n <= n) {
    const body = refusals.find((refusal) => refusal.n === number.n)?.body;
    return {
      seq,
      refusal: body ? Refusal.from(errorBodySchema.parse(JSON.parse(body))) : undefined,
    };
  }
  // A restore takes the numbers back with everything else, so a client from before it may skip.
  if (number.n === n + 1 || number.epoch !== epoch) return undefined;
  return { seq, refusal: new Refusal('gap', 'An earlier change from this browser never arrived.') };
}

export function spendNumber(tx: Transaction, number: CallNumber, { seq, refusal }: Verdict): void {
  const id = rowIdOf(tx, number);
  const client = tx.get(SyncClientRow, id);
  let refusals = client?.refusals ?? [];
  if (refusal) {
    const brief = { code: refusal.code, error: refusal.message.slice(0, LONGEST_REASON) };
    const body = JSON.stringify(refusal.message.length > LONGEST_REASON ? brief : refusal.toBody());
    refusals = [...refusals, { n: number.n, body }].slice(-KEPT_REFUSALS);
  }
  const fields = { n: number.n, reached: seq, refusals };
  if (client) tx.touch(SyncClientRow, { ...client, ...fields });
  else tx.create(SyncClientRow, { id, ...fields, is_short_lived: number.epoch === undefined });
}

import { createHmac } from 'node:crypto';
import { messageOf } from '../../core/config/start-error';
import { outbound, type OutboundResponse } from '../../core/outbound/outbound';
import type { Services } from '../../core/services';
import { switchOffAfterFailures } from './switch-off';
import {
  deliveryStore,
  webhookStore,
  type StoredDelivery,
  type StoredWebhook,
} from './webhook-stores';

export const PATIENCE_MS = 30_000;
const FIRST_WAIT_MS = 5000;
const LONGEST_WAIT_MS = 3600_000;
const DAY_MS = 24 * 3600_000;
const KEPT_BYTES = 2000;

type Result = Pick<StoredDelivery, 'response_status' | 'response_body' | 'error'>;

export interface Attempt {
  delivery: StoredDelivery;
  outcome: Result & Partial<StoredDelivery>;
}

/** 5, 15 and 45 seconds, and so on up to an hour. */
function waitAfter(attempts: number): number {
  return Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 3 ** (attempts - 1));
}

/** The status has settled the matter, so a body that breaks off changes nothing. */
async function beginningOf({ body }: OutboundResponse): Promise<string> {
  const reader = body?.getReader();
  const first = await reader?.read().catch(() => undefined);
  await reader?.cancel().catch(() => undefined);
  return Buffer.from(first?.value ?? []).toString('utf8', 0, KEPT_BYTES);
}

async function post(
  services: Services,
  hook: StoredWebhook,
  delivery: StoredDelivery,
  stopping?: AbortSignal,
): Promise<Result> {
  const { id, event, request_body: body } = delivery;
  const ending = new AbortController();
  const stop = (): void => ending.abort();
  const timer = setTimeout(() => ending.abort(new DOMException('', 'TimeoutError')), PATIENCE_MS);
  stopping?.addEventListener('abort', stop);
  try {
    const secret = services.secret.unseal(Buffer.from(hook.secret, 'base64'));
    const signature = createHmac('sha256', secret).update(body).digest('hex');
    const own = ['X-Slipway', 'X-Plane'].flatMap((prefix) => [
      [`${prefix}-Delivery`, id],
      [`${prefix}-Event`, event],
      [`${prefix}-Signature`, signature],
    ]);
    const headers = {
      'Content-Type': 'application/json',
      'User-Agent': 'Autopilot',
      ...Object.fromEntries(own),
    };
    const response = await outbound(services, hook.url, {
      method: 'POST',
      headers,
      body,
      redirect: 'manual',
      signal: ending.signal,
    });
    const { ok, status } = response;
    const error = ok ? null : `${new URL(hook.url).host} answered ${status}.`;
    return { response_status: status, response_body: await beginningOf(response), error };
  } catch (error) {
    return { response_status: null, response_body: '', error: messageOf(error) };
  } finally {
    clearTimeout(timer);
    stopping?.removeEventListener('abort', stop);
  }
}

/** Only what is owed is tried again, and that for a day. */
function outlookOf(
  delivery: StoredDelivery,
  { error }: Result,
  now: Date,
): Partial<StoredDelivery> {
  const isYoung = now.getTime() < Date.parse(delivery.created_at) + DAY_MS;
  if (error && delivery.status === 'pending' && (isYoung || delivery.attempts === 0)) {
    return {
      next_attempt_at: new Date(now.getTime() + waitAfter(delivery.attempts + 1)).toISOString(),
    };
  }
  return { status: error ? 'failed' : 'delivered', next_attempt_at: null, ended_at: now };
}

/** Sends once, and stores nothing. What stopping cuts short stays owed as it was. */
export async function send(
  services: Services,
  hook: StoredWebhook,
  delivery: StoredDelivery,
  stopping?: AbortSignal,
): Promise<Attempt | undefined> {
  const result = await post(services, hook, delivery, stopping);
  if (stopping?.aborted) return undefined;
  const outlook = outlookOf(delivery, result, services.now());
  return { delivery, outcome: { ...result, attempts: delivery.attempts + 1, ...outlook } };
}

/** Stores how they went. The last one says how the webhook is doing. */
export async function record(
  services: Services,
  hook: StoredWebhook,
  attempts: Attempt[],
): Promise<void> {
  const last = attempts.at(-1);
  if (!last) return;
  await services.database.collection(deliveryStore).bulkWrite(
    attempts.map(({ delivery: { _id }, outcome: $set }) => ({
      updateOne: { filter: { _id }, update: { $set } },
    })),
  );

  const { delivery, outcome: result } = last;
  const now = services.now();
  const isOwed = delivery.status === 'pending';
  const failing_since = result.error
    ? (hook.failing_since ?? (isOwed ? now.toISOString() : null))
    : null;
  if (result.error !== hook.last_error || failing_since !== hook.failing_since) {
    // An address that has been replaced meanwhile says nothing of the new one.
    await services.database
      .collection(webhookStore)
      .updateOne(
        { _id: hook._id, url: hook.url },
        { $set: { failing_since, last_error: result.error } },
      );
  }
  if (isOwed && failing_since && now.getTime() >= Date.parse(failing_since) + DAY_MS)
    await switchOffAfterFailures(services, hook);
}

export async function attemptDelivery(
  services: Services,
  hook: StoredWebhook,
  delivery: StoredDelivery,
): Promise<StoredDelivery> {
  const attempt = await send(services, hook, delivery);
  if (attempt) await record(services, hook, [attempt]);
  return { ...delivery, ...attempt?.outcome };
}

import { newId } from '@slipway/shared-types';
import { perServer, type Services } from '../../core/services';
import { PATIENCE_MS, record, send, type Attempt } from './attempt-delivery';
import { giveUpPending } from './switch-off';
import {
  deliveryStore,
  OWED_INDEX,
  webhookStore,
  type StoredDelivery,
  type StoredWebhook,
} from './webhook-stores';

const LEASE_MS = PATIENCE_MS + 10_000;
const ROUND = { sort: { next_attempt_at: 1, seq: 1 }, limit: 25 } as const;
/** How long a webhook that has been changed or switched off may still be sent to as it was. */
const ROUND_MS = 250;
/** However busy the workspace is, about ten deliveries go out each second. */
const GIVING_WAY_MS = 100;

/** Each webhook has a lane of its own, one delivery at a time, so a slow receiver delays only itself. */
class WebhookSender {
  private readonly name = newId();
  private readonly lanes = new Map<string, { isWoken: boolean }>();

  constructor(private readonly services: Services) {}

  /** Finds retries that have come due, and whatever a crash has left. */
  async wakeAll(stopping: AbortSignal): Promise<void> {
    const owed = await this.services.database
      .collection(deliveryStore)
      .distinct('webhook_id', { status: 'pending' }, { hint: OWED_INDEX });
    for (const id of owed) this.wake(id, stopping);
  }

  wake(id: string, stopping: AbortSignal): void {
    const known = this.lanes.get(id);
    if (known) {
      known.isWoken = true;
      return;
    }
    const lane = { isWoken: true };
    this.lanes.set(id, lane);
    const run = async (): Promise<void> => {
      try {
        while (lane.isWoken && !stopping.aborted) {
          lane.isWoken = false;
          await this.sendDue(id, stopping);
        }
      } finally {
        this.lanes.delete(id);
      }
    };
    run().catch(this.services.report);
  }

  private async sendDue(_id: string, stopping: AbortSignal): Promise<void> {
    const { services, name: holder } = this;
    const hooks = services.database.collection(webhookStore);
    const deliveries = services.database.collection(deliveryStore);
    // A server that is alone on its database knows that any other's lease is left over from a crash.
    const isFree = (): object =>
      services.settings.MONGODB_URI
        ? { $or: [{ holder }, { held_until: { $lt: Date.now() } }] }
        : {};
    const due = (): object => ({
      webhook_id: _id,
      status: 'pending',
      next_attempt_at: { $lte: services.now().toISOString() },
    });

    if (!(await hooks.findOne({ _id, is_active: true }))) return giveUpPending(services, _id);
    if (!(await deliveries.findOne(due()))) return;
    while (!stopping.aborted) {
      const hook = await hooks.findOneAndUpdate(
        { _id, is_active: true, ...isFree() },
        { $set: { holder, held_until: Date.now() + LEASE_MS } },
      );
      if (!hook) break;
      const round = await deliveries.find(due(), ROUND).toArray();
      if (round.length === 0) break;
      await this.sendRound(hook, round, stopping);
    }
    await hooks.updateOne({ _id, holder }, { $set: { held_until: 0 } });
  }

  /** Goes on for as long as what was read of the webhook can be trusted. */
  private async sendRound(
    hook: StoredWebhook,
    round: StoredDelivery[],
    stopping: AbortSignal,
  ): Promise<void> {
    const { services } = this;
    const end = Date.now() + ROUND_MS;
    const attempts: Attempt[] = [];
    for (const delivery of round) {
      const attempt = await send(services, hook, delivery, stopping);
      if (!attempt) break;
      attempts.push(attempt);
      await services.pipeline.giveWay(hook.workspace_id, GIVING_WAY_MS);
      if (attempt.outcome.error || hook.last_error || stopping.aborted || Date.now() > end) break;
    }
    // After a crash before this, the round's deliveries come again.
    await record(services, hook, attempts);
  }
}

export const webhookSender = perServer((services) => new WebhookSender(services));

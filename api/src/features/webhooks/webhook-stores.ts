import type { DeliveryDetail, Webhook } from '@slipway/shared-types';
import { defineStore } from '../../core/database/database';

const LOG_LIFE_SECONDS = 14 * 24 * 3600;

export interface StoredWebhook extends Webhook {
  _id: string;
  workspace_id: string;
  /** Sealed, in Base64. */
  secret: string;
  /** It hears of the log's entries after this one. */
  since_seq: number;
  /** The admins have yet to be mailed that it was switched off. */
  is_notice_owed: boolean;
  /** The server that is sending for it, and until when nobody else may. */
  holder: string;
  held_until: number;
}

export const webhookStore = defineStore<StoredWebhook>('webhooks', { _id: String }, [
  { workspace_id: 1 },
]);

export interface StoredDelivery extends DeliveryDetail {
  _id: string;
  workspace_id: string;
  webhook_id: string;
  /** The log entry that it tells of. A test has 0. */
  seq: number;
  /** Set once nothing more is owed, so that only then does it expire. */
  ended_at: Date | null;
}

export const OWED_INDEX = { webhook_id: 1, next_attempt_at: 1, seq: 1 } as const;

export const deliveryStore = defineStore<StoredDelivery>(
  'webhook_deliveries',
  { _id: String },
  [{ webhook_id: 1, created_at: -1, seq: -1 }],
  [OWED_INDEX, { partialFilterExpression: { status: 'pending' } }],
  [{ workspace_id: 1 }],
  [{ ended_at: 1 }, { expireAfterSeconds: LOG_LIFE_SECONDS }],
);

export const WEBHOOK_STORES = [webhookStore, deliveryStore];

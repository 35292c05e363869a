import { z } from 'zod';
import { id } from './fields';

export const WEBHOOK_EVENTS = {
  project: 'Projects',
  issue: 'Issues',
  issue_comment: 'Comments',
  cycle: 'Cycles',
  module: 'Modules',
} as const;
export type WebhookEvent = keyof typeof WEBHOOK_EVENTS;

const LONGEST_URL = 2048;

function isReceiver(text: string): boolean {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) return false;
  const { username, password } = new URL(text);
  return !username && !password;
}

export const webhookFields = z.object({
  url: z
    .string()
    .trim()
    .max(LONGEST_URL, `can be at most ${LONGEST_URL} characters`)
    .refine(isReceiver, 'must be an http or https address without a password'),
  is_active: z.boolean(),
  project: z.boolean(),
  issue: z.boolean(),
  issue_comment: z.boolean(),
  cycle: z.boolean(),
  module: z.boolean(),
});

export const webhookSchema = webhookFields.extend({
  id,
  created_by: id,
  created_at: z.string(),
  updated_at: z.string(),
  failing_since: z.string().nullable().describe('The first failure since the last success'),
  last_error: z.string().nullable(),
  switched_off_at: z.string().nullable().describe('When a day of failures switched it off'),
});
export type Webhook = z.infer<typeof webhookSchema>;

export const deliverySchema = z.object({
  id,
  event: z.string(),
  action: z.string(),
  subject: z.string().describe('The name of what has changed'),
  field: z.string().nullable(),
  status: z.enum(['pending', 'delivered', 'failed']),
  attempts: z.int(),
  created_at: z.string(),
  next_attempt_at: z.string().nullable(),
  response_status: z.int().nullable(),
  error: z.string().nullable(),
});
export type Delivery = z.infer<typeof deliverySchema>;

export const deliveryDetailSchema = deliverySchema.extend({
  request_body: z.string(),
  response_body: z.string().describe('Its beginning'),
});
export type DeliveryDetail = z.infer<typeof deliveryDetailSchema>;

import { z } from 'zod';
import { id } from './fields';

export const CHAT_PATH = '/api/v1/chat';
export const CHAT_FAILURE = 'Sorry, I am unable to answer that right now. Please try again later.';

/** Asked for in `Accept`, an answer streams as events, one a line. Otherwise it is plain text. */
export const EVENT_LINES = 'application/x-ndjson';
/** A stream of events has an empty line at least this often. */
export const HEARTBEAT_MS = 15_000;

export const CHAT_LIMITS = { question: 10_000, questionsPerChat: 200, selection: 30_000 } as const;

export const focusSchema = z.strictObject({
  entity_type: z.enum(['workspace', 'project', 'issue', 'page']),
  entity_identifier: id,
});
/** What a chat is about. */
export type Focus = z.infer<typeof focusSchema>;

export const chatSourceSchema = z.object({
  kind: z.enum(['issue', 'page']),
  id,
  key: z.string().nullable().describe('An issue’s, such as ENG-12'),
  title: z.string(),
  url: z.string(),
});
export type ChatSource = z.infer<typeof chatSourceSchema>;

export const proposedChangeSchema = z.object({
  id,
  title: z.string(),
  details: z.array(z.object({ label: z.string(), value: z.string() })),
  warning: z.string().nullable(),
  status: z.enum(['proposed', 'discarded', 'applying', 'applied', 'refused']),
  error: z.string().nullable().describe('Why it was refused'),
  result: chatSourceSchema.nullable().describe('The issue or page that it made or changed'),
});
export type ProposedChange = z.infer<typeof proposedChangeSchema>;

export const chatFeedback = z.enum(['positive', 'negative']).nullable();

export const chatEntrySchema = z.object({
  message_index: z.int(),
  query: z.string(),
  llm: z.string(),
  answer: z.string().describe('Markdown, written by the model: not to be trusted'),
  status: z
    .enum(['answering', 'answered', 'stopped', 'failed', 'withheld'])
    .describe('Withheld while the owner cannot read something that it drew on'),
  notice: z.string().nullable().describe('Why it failed, or is incomplete'),
  feedback: chatFeedback,
  sources: z.array(chatSourceSchema),
  changes: z.array(proposedChangeSchema),
});
export type ChatEntry = z.infer<typeof chatEntrySchema>;

export const chatSummarySchema = z.object({
  chat_id: id,
  title: z.string(),
  last_modified: z.string(),
});
export type ChatSummary = z.infer<typeof chatSummarySchema>;

export const chatSchema = chatSummarySchema.extend({
  is_temp: z.boolean(),
  has_generated_title: z.boolean(),
  focus: focusSchema.nullable().describe('Null while the workspace is kept out of the chat'),
  dialogue: z.array(chatEntrySchema),
});
export type Chat = z.infer<typeof chatSchema>;

export const chatModelSchema = z.object({ id: z.string(), is_default: z.boolean() });
export type ChatModel = z.infer<typeof chatModelSchema>;

export const chatTemplateSchema = z.object({
  text: z.string(),
  entity_type: focusSchema.shape.entity_type.describe('The focus that it suits'),
});
export type ChatTemplate = z.infer<typeof chatTemplateSchema>;

export interface TextEvent {
  type: 'text';
  text: string;
}

/** `entry` comes when the question is stored, and again with the outcome. */
export type ChatEvent =
  TextEvent | { type: 'activity'; text: string } | { type: 'entry'; entry: ChatEntry };

export const textOperation = z.enum([
  'PARAPHRASE',
  'SIMPLIFY',
  'ELABORATE',
  'SUMMARIZE',
  'GET_TITLE',
  'TONE',
]);
export type TextOperation = z.infer<typeof textOperation>;

export const tone = z.enum(['professional', 'casual', 'friendly', 'direct']);
export type Tone = z.infer<typeof tone>;

export interface Rewriting {
  /** Markdown, or the bare words of a title. */
  text: string;
  html: string;
}

export type RewritingEvent =
  TextEvent | ({ type: 'result' } & Rewriting) | { type: 'failure'; notice: string };

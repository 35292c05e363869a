import type { ChatEntry, Focus, ProposedChange } from '@slipway/shared-types';
import { defineStore } from '../../core/database/database';

interface Kept {
  workspace_id: string;
  user_id: string;
  /** Only in a temporary chat. */
  expires_at?: Date;
}

export interface StoredChat extends Kept {
  _id: string;
  title: string;
  has_generated_title: boolean;
  is_temp: boolean;
  focus: Focus | null;
  last_modified: string;
  /** How many questions it has. */
  length: number;
}

export interface StoredChange extends ProposedChange {
  tool: string;
  /** JSON, because the model chooses its keys. */
  input: string;
}

/** What an answer may repeat, also by way of the answers before it. */
export interface Basis {
  /** Those that the asker held. */
  audiences: string[];
  issue_ids: string[];
  page_ids: string[];
}

export interface StoredEntry extends Kept, Omit<ChatEntry, 'changes'> {
  _id: string;
  chat_id: string;
  changes: StoredChange[];
  basis: Basis;
  /** Tells an attempt at the answer from a later one. */
  run_id: string;
  /** When the server that is answering last gave a sign of life. */
  alive_at: number;
}

const expiring = { expireAfterSeconds: 0 };

export const chatStore = defineStore<StoredChat>(
  'assistant_chats',
  { _id: String },
  [{ workspace_id: 1, user_id: 1, last_modified: -1 }],
  [{ expires_at: 1 }, expiring],
);

export const entryStore = defineStore<StoredEntry>(
  'assistant_entries',
  { _id: String },
  [{ workspace_id: 1, user_id: 1, chat_id: 1, message_index: 1 }],
  [{ expires_at: 1 }, expiring],
);

export const ASSISTANT_STORES = [chatStore, entryStore];

export function entryId(chat: StoredChat, index: number): string {
  return `${chat._id}:${index}`;
}

import { CHAT_LIMITS, newId, notFound, Refusal, type Focus } from '@slipway/shared-types';
import { isDuplicateKey } from '../../core/database/database';
import type { WorkspaceScope } from '../../core/http/scopes';
import { chatStore, entryId, entryStore, type StoredChat, type StoredEntry } from './chat-stores';

const TEMPORARY_LIFE_MS = 3600_000;
export const LONGEST_TITLE = 80;

export interface Question {
  chat_id: string;
  query: string;
  llm: string;
  is_temp: boolean;
  focus: Focus | null;
  /** Of an unanswered question that this one takes the place of. */
  message_index: number | undefined;
}

/** Creates the chat if need be, and takes the next place in it. */
async function touchChat(scope: WorkspaceScope, question: Question): Promise<StoredChat> {
  const { services, workspaceId: workspace_id, caller } = scope;
  const { chat_id: _id, query, is_temp, focus, message_index } = question;
  const now = services.now();
  const expiry = is_temp && { expires_at: new Date(now.getTime() + TEMPORARY_LIFE_MS) };
  const title = [...query.replaceAll(/\s+/g, ' ')].slice(0, LONGEST_TITLE).join('');
  const chat = await services.database
    .collection(chatStore)
    .findOneAndUpdate(
      { _id, workspace_id, user_id: caller.user_id },
      {
        $setOnInsert: { title, is_temp, has_generated_title: false },
        $set: { focus, last_modified: now.toISOString(), ...expiry },
        $inc: { length: message_index === undefined ? 1 : 0 },
      },
      { upsert: message_index === undefined, returnDocument: 'after' },
    )
    // The id is someone else's.
    .catch((error: unknown) => (isDuplicateKey(error) ? null : Promise.reject(error)));
  if (!chat) throw notFound('Chat');
  return chat;
}

/** Stores the question before the model is asked, so that no failure loses it. */
export async function recordQuestion(
  scope: WorkspaceScope,
  question: Question,
): Promise<{ chat: StoredChat; entry: StoredEntry }> {
  const { database, now } = scope.services;
  const chat = await touchChat(scope, question);
  const { workspace_id, user_id, _id: chat_id, expires_at } = chat;
  const message_index = question.message_index ?? chat.length - 1;
  if (message_index >= CHAT_LIMITS.questionsPerChat) {
    const most = CHAT_LIMITS.questionsPerChat;
    throw new Refusal('too_large', `A chat holds at most ${most} questions. Start a new one.`);
  }
  const entry: StoredEntry = {
    _id: entryId(chat, message_index),
    workspace_id,
    user_id,
    chat_id,
    message_index,
    ...(expires_at && { expires_at }),
    query: question.query,
    llm: question.llm,
    answer: '',
    status: 'answering',
    notice: null,
    feedback: null,
    sources: [],
    changes: [],
    basis: { audiences: [], issue_ids: [], page_ids: [] },
    run_id: newId(),
    alive_at: now().getTime(),
  };
  const entries = database.collection(entryStore);
  if (question.message_index === undefined) await entries.insertOne(entry);
  else {
    const unanswered = { _id: entry._id, status: { $ne: 'answered' as const } };
    if ((await entries.replaceOne(unanswered, entry)).matchedCount === 0)
      throw new Refusal('conflict', 'Only a question that has no whole answer can be asked again.');
  }
  if (expires_at)
    await entries.updateMany({ workspace_id, user_id, chat_id }, { $set: { expires_at } });
  return { chat, entry };
}

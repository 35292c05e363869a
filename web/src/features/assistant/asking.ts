import {
  CHAT_FAILURE,
  CHAT_PATH,
  Signal,
  type Chat,
  type ChatEntry,
  type ChatEvent,
  type Focus,
} from '@slipway/shared-types';
import type { QueryClient } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';
import { streamEvents } from '../../data/http';
import { errorMessage } from '../../ui/error-message';
import { callChat, chatKey, THREADS, updateChat, updateEntry } from './chats';

export interface Question {
  workspace_slug: string;
  chat_id: string;
  query: string;
  llm: string | undefined;
  is_new: boolean;
  is_temp: boolean;
  focus: Focus | null;
  /** Of a failed or stopped question that is asked again. */
  message_index?: number;
}

export interface Run {
  /** What the model is doing while it writes nothing. */
  activity: string | null;
  stop(): void;
}

/** By chat. An answer goes on while the user looks at another screen. */
const runs = new Map<string, Run>();
const changed = new Signal();

function setRun(chatId: string, run: Run | undefined): void {
  if (run) runs.set(chatId, run);
  else runs.delete(chatId);
  changed.emit();
}

export function useRun(chatId: string): Run | undefined {
  return useSyncExternalStore(changed.listen, () => runs.get(chatId));
}

function putEntry(queries: QueryClient, question: Question, entry: ChatEntry): void {
  const { chat_id, query: title, is_temp, focus } = question;
  const last_modified = new Date().toISOString();
  const begun = { chat_id, title, last_modified, is_temp, has_generated_title: false, focus };
  queries.setQueryData<Chat>(chatKey(chat_id), (chat) => chat ?? { ...begun, dialogue: [] });
  updateChat(queries, chat_id, (chat) => {
    const others = chat.dialogue.filter((one) => one.message_index !== entry.message_index);
    const dialogue = [...others, entry].toSorted((a, b) => a.message_index - b.message_index);
    return { ...chat, focus, dialogue };
  });
}

/** If this fails, the question goes on naming the chat, and the next answer tries again. */
async function nameChat(queries: QueryClient, chat_id: string): Promise<void> {
  const chat = queries.getQueryData<Chat>(chatKey(chat_id));
  if (!chat || chat.has_generated_title || chat.is_temp) return;
  const named = await callChat<{ title: string }>('generate-title', { chat_id }).catch(() => null);
  if (!named) return;
  updateChat(queries, chat_id, (now) => ({ ...now, ...named, has_generated_title: true }));
  await queries.invalidateQueries({ queryKey: THREADS });
}

/**
 * Streams an answer into the chat's cached copy. It rejects only if the server has not taken the
 * question; after `onTaken`, a failure is part of the chat.
 */
export async function ask(
  queries: QueryClient,
  question: Question,
  onTaken: () => void,
): Promise<void> {
  const { focus, ...rest } = question;
  const { chat_id } = question;
  if (runs.has(chat_id)) return;
  const call = new AbortController();
  const stop = (): void => call.abort();
  let last: ChatEntry | undefined;

  function hear(event: ChatEvent): void {
    const activity = event.type === 'activity' ? event.text : null;
    if (runs.get(chat_id)?.activity !== activity) setRun(chat_id, { activity, stop });
    if (event.type === 'text' && last) {
      updateEntry(queries, chat_id, last.message_index, ({ answer }) => ({
        answer: answer + event.text,
      }));
    }
    if (event.type !== 'entry') return;
    putEntry(queries, question, event.entry);
    if (!last) {
      onTaken();
      void queries.invalidateQueries({ queryKey: THREADS });
    }
    last = event.entry;
  }

  setRun(chat_id, { activity: null, stop });
  const body = { ...rest, focus: focus ?? undefined, workspace_in_context: focus !== null };
  const fault = await streamEvents(`${CHAT_PATH}/get-answer/`, body, call.signal, hear).then(
    () => new Error('The connection to the server was cut.'),
    (error: unknown) => error,
  );
  if (last?.status === 'answering') {
    const failed = { status: 'failed', answer: CHAT_FAILURE, notice: errorMessage(fault) } as const;
    updateEntry(queries, chat_id, last.message_index, () =>
      call.signal.aborted ? { status: 'stopped' } : failed,
    );
  }
  setRun(chat_id, undefined);
  if (!last && !call.signal.aborted) throw fault;
  if (last?.status === 'answered') void nameChat(queries, chat_id);
}

import {
  CHAT_PATH,
  type Chat,
  type ChatEntry,
  type ChatSummary,
  type ProposedChange,
} from '@slipway/shared-types';
import {
  keepPreviousData,
  useQuery,
  type QueryClient,
  type UseQueryResult,
} from '@tanstack/react-query';
import { request } from '../../data/http';

const POLL_MS = 2000;

export const THREADS = ['assistant', 'threads'];

export function chatKey(chatId: string | undefined): unknown[] {
  return ['assistant', 'chat', chatId];
}

export function callChat<Answer>(name: string, body: object): Promise<Answer> {
  return request<Answer>('POST', `${CHAT_PATH}/${name}/`, body);
}

export function useThreads(workspace_slug: string, query: string): UseQueryResult<ChatSummary[]> {
  return useQuery({
    queryKey: [...THREADS, workspace_slug, query],
    queryFn: () =>
      query
        ? callChat<ChatSummary[]>('search-chats', { workspace_slug, query })
        : callChat<ChatSummary[]>('get-user-threads', { workspace_slug }),
    placeholderData: keepPreviousData,
  });
}

/** In another tab, for one. */
function isUnderWay({ status, changes }: ChatEntry): boolean {
  return status === 'answering' || changes.some((change) => change.status === 'applying');
}

/** While this tab streams an answer into a chat, the server's copy is behind. */
export function useChat(chat_id: string | undefined, isStreaming: boolean): UseQueryResult<Chat> {
  return useQuery({
    queryKey: chatKey(chat_id),
    queryFn: () => callChat<Chat>('get-chat-history-object', { chat_id }),
    enabled: chat_id !== undefined && !isStreaming,
    staleTime: POLL_MS,
    refetchInterval: ({ state }) => state.data?.dialogue.some(isUnderWay) === true && POLL_MS,
  });
}

export function updateChat(queries: QueryClient, chatId: string, edit: (chat: Chat) => Chat): void {
  // A load that is under way would bring back what was there before.
  void queries.cancelQueries({ queryKey: chatKey(chatId) }, { revert: false, silent: true });
  queries.setQueryData<Chat>(chatKey(chatId), (chat) => chat && edit(chat));
}

export function updateEntry(
  queries: QueryClient,
  chatId: string,
  index: number,
  edit: (entry: ChatEntry) => Partial<ChatEntry>,
): void {
  updateChat(queries, chatId, (chat) => ({
    ...chat,
    dialogue: chat.dialogue.map((entry) =>
      entry.message_index === index ? { ...entry, ...edit(entry) } : entry,
    ),
  }));
}

export async function decideChange(
  queries: QueryClient,
  place: { chat_id: string; message_index: number; change_id: string },
  is_confirmed: boolean,
): Promise<void> {
  const { chat_id, message_index, change_id } = place;
  const body = { chat_id, change_id, is_confirmed };
  const decided = await callChat<ProposedChange>('decide-change', body);
  updateEntry(queries, chat_id, message_index, ({ changes }) => ({
    changes: changes.map((change) => (change.id === change_id ? decided : change)),
  }));
}

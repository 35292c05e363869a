import {
  CHAT_PATH,
  chatFeedback,
  chatSchema,
  chatSummarySchema,
  notFound,
  type ChatSummary,
} from '@slipway/shared-types';
import type { Filter } from 'mongodb';
import { z } from 'zod';
import { userRoute, type Route } from '../../core/http/route';
import type { WorkspaceScope } from '../../core/http/scopes';
import { complete } from '../../integrations/ai/complete';
import { chatId, chooseModel, enterChat, enterNamed, ignored, workspaceSlug } from './chat-access';
import { chatStore, entryId, entryStore, type StoredChat } from './chat-stores';
import { dialogueOf, historyOf } from './dialogue';
import { TITLE_INSTRUCTIONS, titleIn } from './prompts';
import { LONGEST_TITLE } from './record-question';

const MOST_LISTED = 500;

const POST = { method: 'POST', takesTokens: true } as const;
const oneChat = z.strictObject({ chat_id: chatId });

function summaryOf({ _id: chat_id, title, last_modified }: StoredChat): ChatSummary {
  return { chat_id, title, last_modified };
}

function ownIn({ workspaceId, caller }: WorkspaceScope): { workspace_id: string; user_id: string } {
  return { workspace_id: workspaceId, user_id: caller.user_id };
}

async function listChats(
  scope: WorkspaceScope,
  filter: Filter<StoredChat> = {},
): Promise<ChatSummary[]> {
  const chats = scope.services.database.collection(chatStore);
  const found = chats.find({ ...filter, ...ownIn(scope), is_temp: false });
  return (await found.sort({ last_modified: -1 }).limit(MOST_LISTED).toArray()).map(summaryOf);
}

/** A word may be in the title, or in any question or answer. */
async function holding(scope: WorkspaceScope, word: string): Promise<Filter<StoredChat>> {
  const pattern = { $regex: word.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&'), $options: 'i' };
  const entries = scope.services.database.collection(entryStore);
  const $or = [{ query: pattern }, { answer: pattern }];
  const $in = await entries.distinct('chat_id', { ...ownIn(scope), $or });
  return { $or: [{ title: pattern }, { _id: { $in } }] };
}

export const chatRoutes: Route[] = [
  userRoute({
    ...POST,
    path: `${CHAT_PATH}/get-user-threads`,
    summary: `List your ${MOST_LISTED} latest chats in a workspace`,
    body: z.strictObject({ workspace_slug: workspaceSlug, user_id: ignored }),
    answer: z.array(chatSummarySchema),
    handle: async (request) => listChats(await enterNamed(request, request.body.workspace_slug)),
  }),
  userRoute({
    ...POST,
    path: `${CHAT_PATH}/search-chats`,
    summary: 'Find your chats that hold every one of some words',
    body: z.strictObject({ workspace_slug: workspaceSlug, query: z.string().max(200) }),
    answer: z.array(chatSummarySchema),
    async handle({ body, ...request }) {
      const scope = await enterNamed(request, body.workspace_slug);
      const words = [...new Set(body.query.match(/[^\s\p{Cc}]+/gu))];
      const $and = await Promise.all(words.map((word) => holding(scope, word)));
      return listChats(scope, $and.length > 0 ? { $and } : {});
    },
  }),
  userRoute({
    ...POST,
    path: `${CHAT_PATH}/get-chat-history-object`,
    summary: 'Read one of your chats',
    body: oneChat,
    answer: chatSchema,
    async handle(request) {
      const scope = await enterChat(request, request.body.chat_id);
      const { is_temp, has_generated_title, focus } = scope.chat;
      const dialogue = await dialogueOf(scope);
      return { ...summaryOf(scope.chat), is_temp, has_generated_title, focus, dialogue };
    },
  }),
  userRoute({
    ...POST,
    path: `${CHAT_PATH}/generate-title`,
    summary: 'Have the model name a chat, once it has an answer. Until then the question names it',
    body: oneChat,
    answer: z.object({ title: z.string() }),
    async handle(request) {
      const scope = await enterChat(request, request.body.chat_id);
      const { chat, services } = scope;
      const [first] = chat.has_generated_title ? [] : await historyOf(scope, chat.length);
      if (!first) return { title: chat.title };
      const { endpoint, model } = await chooseModel(scope);
      // The answer is left out: a title is shown whatever becomes of its owner's rights.
      const { text } = await complete(endpoint, {
        model: endpoint.models.includes(first.llm) ? first.llm : model,
        system: TITLE_INSTRUCTIONS,
        messages: [{ role: 'user', content: first.query }],
      });
      const title = titleIn(text, LONGEST_TITLE) || chat.title;
      const $set = { title, has_generated_title: true };
      await services.database.collection(chatStore).updateOne({ _id: chat._id }, { $set });
      return { title };
    },
  }),
  userRoute({
    ...POST,
    path: `${CHAT_PATH}/feedback`,
    summary: 'Mark an answer as good or bad. Null takes the mark off',
    body: oneChat.extend({ message_index: z.int().min(0), feedback: chatFeedback }),
    answer: z.object({ feedback: chatFeedback }),
    async handle({ body: { chat_id, message_index, feedback }, ...request }) {
      const { chat, services } = await enterChat(request, chat_id);
      const { matchedCount } = await services.database
        .collection(entryStore)
        .updateOne({ _id: entryId(chat, message_index) }, { $set: { feedback } });
      if (matchedCount === 0) throw notFound('Answer');
      return { feedback };
    },
  }),
  userRoute({
    ...POST,
    path: `${CHAT_PATH}/delete-chat`,
    summary: 'Delete one of your chats for good',
    body: oneChat,
    async handle({ body: { chat_id }, ...request }) {
      const scope = await enterChat(request, chat_id);
      const { database } = scope.services;
      await database.collection(entryStore).deleteMany({ ...ownIn(scope), chat_id });
      await database.collection(chatStore).deleteOne({ _id: chat_id });
    },
  }),
];

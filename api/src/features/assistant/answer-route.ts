import {
  CHAT_LIMITS,
  CHAT_PATH,
  focusSchema,
  HEARTBEAT_MS,
  Member,
  todayIn,
  type Focus,
} from '@slipway/shared-types';
import { z } from 'zod';
import { userRoute } from '../../core/http/route';
import type { UserScope, WorkspaceScope } from '../../core/http/scopes';
import { complete } from '../../integrations/ai/complete';
import { ModelFailure, type Endpoint } from '../../integrations/ai/endpoint';
import { causeOf, streamAnswer, type AnswerStream } from './answer-stream';
import {
  chatId,
  chooseModel,
  enterChat,
  enterNamed,
  ignored,
  modelName,
  workspaceSlug,
  type ChatScope,
} from './chat-access';
import { chatStore, entryStore, type StoredChat, type StoredEntry } from './chat-stores';
import { historyOf, messagesOf, presentEntry } from './dialogue';
import { describeFocus } from './focus';
import { chatInstructions } from './prompts';
import { recordQuestion } from './record-question';
import { Research } from './research';

const questionSchema = z.strictObject({
  workspace_slug: workspaceSlug,
  chat_id: chatId,
  query: z
    .string()
    .trim()
    .min(1, 'cannot be empty')
    .max(CHAT_LIMITS.question, `can be at most ${CHAT_LIMITS.question} characters`),
  is_new: z.boolean().optional().describe('False refuses a chat that does not exist'),
  is_temp: z.boolean().default(false).describe('For a new chat: not listed, and gone in an hour'),
  llm: modelName,
  focus: focusSchema.optional().describe('By default the chat’s last, or the workspace'),
  workspace_in_context: z.boolean().optional().describe('False gives the model no tool or focus'),
  message_index: z.int().min(0).optional().describe('A failed or stopped question to replace'),
  user_id: ignored,
  source: ignored,
  context: ignored,
});
type Body = z.infer<typeof questionSchema>;

async function enter(
  scope: UserScope,
  body: Body,
): Promise<WorkspaceScope & { chat?: StoredChat }> {
  const chats = scope.services.database.collection(chatStore);
  const exists = body.is_new === false || (await chats.countDocuments({ _id: body.chat_id })) > 0;
  return exists ? enterChat(scope, body.chat_id) : enterNamed(scope, body.workspace_slug);
}

function focusOf(body: Body, workspaceId: string, chat?: StoredChat): Focus | null {
  const isKeptOut = chat?.focus === null && !body.focus;
  if (!(body.workspace_in_context ?? !isKeptOut)) return null;
  return body.focus ?? chat?.focus ?? { entity_type: 'workspace', entity_identifier: workspaceId };
}

interface Asking {
  endpoint: Endpoint;
  system: string;
  research: Research;
  entry: StoredEntry;
}

/** What the model's answer adds to the entry. Only a whole answer proposes changes. */
async function outcomeOf(
  scope: ChatScope,
  { endpoint, system, research, entry }: Asking,
  { signal, send }: AnswerStream,
): Promise<Partial<StoredEntry>> {
  const history = await historyOf(scope, entry.message_index);
  const { text: answer, ending } = await complete(endpoint, {
    model: entry.llm,
    system,
    messages: [...history.flatMap(messagesOf), { role: 'user', content: entry.query }],
    tools: scope.chat.focus ? research.tools((text) => send({ type: 'activity', text })) : [],
    signal,
    onText: (text) => send({ type: 'text', text }),
  });
  const basis = research.basis(history.map((earlier) => earlier.basis));
  const sources = answer ? research.sourcesOf(answer) : [];
  if (ending === 'stopped') return { status: 'stopped', answer, sources, basis };
  const { changes } = research;
  if (!answer && changes.length === 0) throw new ModelFailure('The model gave an empty answer.');
  const notice = ending === 'too_long' ? 'The answer ends here, at the limit of its length.' : null;
  return { status: 'answered', answer, notice, sources, changes, basis };
}

async function answer(scope: ChatScope, asking: Asking, stream: AnswerStream): Promise<void> {
  const { services } = scope;
  const { entry } = asking;
  const entries = services.database.collection(entryStore);
  const save = ($set: Partial<StoredEntry>): Promise<unknown> =>
    entries.updateOne({ _id: entry._id, run_id: entry.run_id }, { $set });
  stream.send({ type: 'entry', entry: presentEntry(entry, services.now()) });

  const pulse = setInterval(
    () => save({ alive_at: services.now().getTime() }).catch(services.report),
    HEARTBEAT_MS,
  );
  const outcome = await outcomeOf(scope, asking, stream).catch((error: unknown) => ({
    status: 'failed' as const,
    notice: causeOf(error, scope),
  }));
  clearInterval(pulse);
  // A server that stops hangs up on its callers, and is not kept waiting for this.
  if (services.database.isClosed) return;
  await save(outcome);
  stream.send({ type: 'entry', entry: presentEntry({ ...entry, ...outcome }, services.now()) });
}

export const answerRoute = userRoute({
  method: 'POST',
  path: `${CHAT_PATH}/get-answer`,
  summary: 'Ask the assistant. The answer streams as text, or as events in application/x-ndjson',
  takesTokens: true,
  sendsFile: true,
  body: questionSchema,
  async handle({ body, ...request }) {
    const scope = await enter(request, body);
    const { endpoint, model: llm } = await chooseModel(scope, body.llm);
    const focus = focusOf(body, scope.workspaceId, scope.chat);
    const research = new Research(scope);
    const asker = await scope.reader.read(Member, scope.caller.user_id);
    const system = chatInstructions(
      asker.display_name,
      todayIn(asker.user_timezone ?? 'UTC', scope.services.now()),
      focus && (await describeFocus(scope, research, focus)),
    );
    const { chat_id, query, message_index } = body;
    const is_temp = scope.chat?.is_temp ?? body.is_temp;
    const question = { chat_id, query, llm, is_temp, focus, message_index };
    const { chat, entry } = await recordQuestion(scope, question);
    await streamAnswer(scope, (stream) =>
      answer({ ...scope, chat }, { endpoint, system, research, entry }, stream),
    );
  },
});

import {
  CHAT_FAILURE,
  HEARTBEAT_MS,
  Issue,
  Page,
  type ChatEntry,
  type Entity,
  type ProposedChange,
  type Row,
} from '@slipway/shared-types';
import type { WorkspaceScope } from '../../core/http/scopes';
import type { ModelMessage } from '../../integrations/ai/complete';
import type { ChatScope } from './chat-access';
import { entryStore, type StoredChange, type StoredEntry } from './chat-stores';

/** In characters. Older questions are left out, so that a long chat still fits a model. */
const LONGEST_HISTORY = 24_000;

const OUTCOMES: Record<ProposedChange['status'], string> = {
  proposed: 'not confirmed, so not made',
  discarded: 'discarded by the user',
  applying: 'confirmed by the user',
  applied: 'confirmed by the user, and made',
  refused: 'confirmed by the user, but refused',
};

export function entriesOf({ services, chat }: ChatScope): Promise<StoredEntry[]> {
  const { workspace_id, user_id, _id: chat_id } = chat;
  const entries = services.database.collection(entryStore);
  return entries.find({ workspace_id, user_id, chat_id }).sort({ message_index: 1 }).toArray();
}

async function hiddenAmong<R extends Row>(
  { services, workspaceId, reader }: WorkspaceScope,
  entity: Entity<R>,
  ids: string[],
): Promise<string[]> {
  const rows = await services.tables.getMany(entity, workspaceId, [...new Set(ids)]);
  return rows.filter((row) => !reader.mayRead(entity, row)).map((row) => row.id);
}

/** Those that drew on no issue or page which has since been closed to their owner. */
export async function stillReadable(
  scope: WorkspaceScope,
  entries: StoredEntry[],
): Promise<StoredEntry[]> {
  const issueIds = entries.flatMap(({ basis }) => basis.issue_ids);
  const pageIds = entries.flatMap(({ basis }) => basis.page_ids);
  const hidden = new Set([
    ...(await hiddenAmong(scope, Issue, issueIds)),
    ...(await hiddenAmong(scope, Page, pageIds)),
  ]);
  return entries.filter(
    ({ basis }) => ![...basis.issue_ids, ...basis.page_ids].some((id) => hidden.has(id)),
  );
}

/**
 * The answered questions that the model may be told. An answer can hold a project's labels or
 * counts without naming an issue, so none is told from before the asker lost any right.
 */
export async function historyOf(scope: ChatScope, before: number): Promise<StoredEntry[]> {
  const { audiences } = scope.reader;
  const sound = (await entriesOf(scope)).filter(
    ({ message_index, status, answer, changes, basis }) =>
      message_index < before &&
      (status === 'answered' || status === 'stopped') &&
      (answer !== '' || changes.length > 0) &&
      basis.audiences.every((name) => audiences.has(name)),
  );
  let room = LONGEST_HISTORY;
  return (await stillReadable(scope, sound))
    .toReversed()
    .filter(({ query, answer }, age) => (room -= query.length + answer.length) >= 0 || age === 0)
    .toReversed();
}

export function messagesOf({ query, answer, changes }: StoredEntry): ModelMessage[] {
  const notes = changes.map(({ title, details, status, error, result }) => {
    const fields = details.map(({ label, value }) => `${label}: ${value.slice(0, 200)}`);
    const outcome = [OUTCOMES[status], error, result?.key].filter(Boolean).join(': ');
    return `[Proposed: ${[title, ...fields].join('; ')}. Outcome: ${outcome}]`;
  });
  return [
    { role: 'user', content: query },
    { role: 'assistant', content: [answer, ...notes].filter(Boolean).join('\n\n') },
  ];
}

export function presentChange({
  tool: _tool,
  input: _input,
  ...shown
}: StoredChange): ProposedChange {
  return shown;
}

export function presentEntry(entry: StoredEntry, now: Date): ChatEntry {
  const { message_index, query, llm, feedback, sources } = entry;
  const isOrphan =
    entry.status === 'answering' && now.getTime() - entry.alive_at > 3 * HEARTBEAT_MS;
  const status = isOrphan ? 'failed' : entry.status;
  return {
    message_index,
    query,
    llm,
    feedback,
    sources,
    status,
    answer: status === 'failed' ? CHAT_FAILURE : entry.answer,
    notice: isOrphan ? 'The server stopped during the answer.' : entry.notice,
    changes: entry.changes.map(presentChange),
  };
}

export async function dialogueOf(scope: ChatScope): Promise<ChatEntry[]> {
  const entries = await entriesOf(scope);
  const readable = new Set(await stillReadable(scope, entries));
  const withheld = { status: 'withheld', answer: '', notice: null } as const;
  return entries.map((entry) =>
    presentEntry(
      readable.has(entry) ? entry : { ...entry, ...withheld, sources: [], changes: [] },
      scope.services.now(),
    ),
  );
}

import { refusalFor } from '@slipway/realtime';
import { Refusal, type ChatSource } from '@slipway/shared-types';
import type { WorkspaceScope } from '../../core/http/scopes';
import type { ModelTool } from '../../integrations/ai/complete';
import { runTool, type Tool, type ToolScope } from '../tools/tool';
import { enterById } from './chat-access';
import type { Basis, StoredChange } from './chat-stores';
import { modelTools } from './model-tools';
import { proposeChange } from './propose-change';
import { sourcesIn, sourcesOfAnswer } from './sources';

/** In characters of JSON. */
const LONGEST_RESULT = 24_000;
const MOST_CHANGES = 20;

const PROPOSED =
  'Nothing has changed yet. The user is shown this as a proposal under your answer, and will confirm or discard it. Do not call the tool again for it, and do not say that it is done.';

const ACTIVITIES: Record<string, string> = {
  search: 'Searching the workspace',
  query_issues: 'Looking through issues',
  get_issue: 'Reading an issue',
  list_pages: 'Looking through pages',
  read_page: 'Reading a page',
  list_cycles: 'Looking at cycles',
};

/** One answer's use of the tools: what the model was shown, and what it has proposed. */
export class Research {
  readonly changes: StoredChange[] = [];
  private readonly seen = new Map<string, ChatSource>();
  private readonly openedIds = new Set<string>();
  private readonly audiences: Set<string>;

  constructor(private readonly scope: WorkspaceScope) {
    this.audiences = new Set(scope.reader.audiences);
  }

  tools(onActivity: (text: string) => void): ModelTool[] {
    return modelTools((tool, input) => {
      onActivity(
        tool.writes ? 'Preparing a change' : (ACTIVITIES[tool.name] ?? 'Looking at projects'),
      );
      // A refusal is a result, so that the model reads why and can try something else.
      return (tool.writes ? this.propose(tool, input) : this.read(tool, input)).catch(
        (error: unknown) => `Refused: ${refusalFor(error, this.scope.services.report).message}`,
      );
    });
  }

  async read(tool: Tool, input: unknown): Promise<string> {
    const scope = await this.readingScope();
    const result = await runTool(tool, scope, input);
    const [first] = await this.note(scope, result);
    if (first && 'url' in result) this.openedIds.add(first.id);
    const json = JSON.stringify(result);
    if (json.length <= LONGEST_RESULT) return json;
    return `${json.slice(0, LONGEST_RESULT)}\n[Cut here: it is too long. Never replace a text that you have read only part of.]`;
  }

  sourcesOf(answer: string): ChatSource[] {
    return sourcesOfAnswer(answer, [...this.seen.values()], this.openedIds);
  }

  basis(earlier: Basis[]): Basis {
    const idsOf = (kind: ChatSource['kind']): string[] => [
      ...new Set([
        ...earlier.flatMap((basis) => basis[`${kind}_ids`]),
        ...[...this.seen.values()].filter((one) => one.kind === kind).map(({ id }) => id),
      ]),
    ];
    return { audiences: [...this.audiences], issue_ids: idsOf('issue'), page_ids: idsOf('page') };
  }

  private async propose(tool: Tool, input: unknown): Promise<string> {
    const scope = await this.readingScope();
    const { change, mention } = await proposeChange(scope, tool, input);
    await this.note(scope, mention);
    if (this.changes.some((one) => one.tool === change.tool && one.input === change.input))
      return PROPOSED;
    if (this.changes.length >= MOST_CHANGES)
      throw new Refusal('invalid', `One answer can propose at most ${MOST_CHANGES} changes.`);
    this.changes.push(change);
    return PROPOSED;
  }

  private async note(scope: WorkspaceScope, result: object): Promise<ChatSource[]> {
    const sources = await sourcesIn(scope, result);
    for (const source of sources) this.seen.set(source.id, source);
    return sources;
  }

  /** Rights may change during an answer, so each call asks for them again. */
  private async readingScope(): Promise<ToolScope> {
    const scope = await enterById(this.scope, this.scope.workspaceId);
    for (const name of scope.reader.audiences) this.audiences.add(name);
    return { ...scope, mutate: () => Promise.reject(new Error('An answer tried to write.')) };
  }
}

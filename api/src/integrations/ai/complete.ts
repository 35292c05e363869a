import type { JSONSchema7, ToolSet } from 'ai';
import { ModelFailure, refusedWith, UNREACHABLE, type Endpoint } from './endpoint';

/** Calls of the model for one answer. In the last it can use no tool. */
const MOST_STEPS = 8;
const LONGEST_ANSWER = 100_000;
/** A whole answer may take this many times the silence that is allowed. */
const TOTAL_PATIENCE = 15;
const LONGEST_DETAIL = 500;

export interface ModelTool {
  name: string;
  description: string;
  inputSchema: object;
  /** Resolves to what the model is told, also of a refusal. */
  call(input: unknown): Promise<string>;
}

export interface ModelMessage {
  role: 'user' | 'assistant';
  content: string;
}

export interface Prompt {
  model: string;
  system: string;
  messages: ModelMessage[];
  tools?: ModelTool[];
  signal?: AbortSignal;
  onText?(piece: string): void;
}

export interface Completion {
  text: string;
  ending: 'whole' | 'stopped' | 'too_long';
}

function detailOf(error: unknown, { apiKey }: Endpoint): string {
  const words = error instanceof Error ? error.message : JSON.stringify(error);
  return (apiKey ? words.replaceAll(apiKey, '…') : words).slice(0, LONGEST_DETAIL);
}

/** Streams one answer, running the tools that the model calls. Rejects with a `ModelFailure`. */
export async function complete(endpoint: Endpoint, prompt: Prompt): Promise<Completion> {
  const [ai, { createOpenAICompatible }] = await Promise.all([
    import('ai'),
    import('@ai-sdk/openai-compatible'),
  ]);
  const { baseUrl: baseURL, apiKey, patienceMs } = endpoint;
  const tools: ToolSet = Object.fromEntries(
    (prompt.tools ?? []).map(({ name, description, inputSchema, call }) => [
      name,
      ai.dynamicTool({
        description,
        inputSchema: ai.jsonSchema(inputSchema as JSONSchema7),
        execute: call,
      }),
    ]),
  );

  const ending = new AbortController();
  const stop = (): void => ending.abort();
  const silence = setTimeout(stop, patienceMs);
  const deadline = setTimeout(stop, patienceMs * TOTAL_PATIENCE);
  prompt.signal?.addEventListener('abort', stop);
  let text = '';
  let isNewStep = true;

  function add(given: string): void {
    const words = isNewStep ? given.trimStart() : given;
    if (!words) return;
    const piece = isNewStep && text ? `\n\n${words}` : words;
    isNewStep = false;
    text += piece;
    prompt.onText?.(piece);
  }

  try {
    prompt.signal?.throwIfAborted();
    const { fullStream } = ai.streamText({
      model: ai.wrapLanguageModel({
        model: createOpenAICompatible({ name: 'endpoint', baseURL, apiKey })(prompt.model),
        // Local reasoning models put their thoughts into the text.
        middleware: ai.extractReasoningMiddleware({ tagName: 'think' }),
      }),
      system: prompt.system,
      messages: prompt.messages,
      tools,
      stopWhen: ai.stepCountIs(MOST_STEPS),
      prepareStep: ({ stepNumber }) => (stepNumber + 1 < MOST_STEPS ? {} : { activeTools: [] }),
      // Someone is waiting, and can ask again.
      maxRetries: 0,
      abortSignal: ending.signal,
      // Errors are read from the stream; the default would print them too.
      onError: () => undefined,
    });
    for await (const part of fullStream) {
      silence.refresh();
      if (part.type === 'error') throw part.error;
      if (part.type === 'start-step') isNewStep = true;
      if (part.type === 'text-delta') add(part.text);
      const isAtLimit = part.type === 'finish' && part.finishReason === 'length';
      if (isAtLimit || text.length > LONGEST_ANSWER) return { text, ending: 'too_long' };
    }
    ending.signal.throwIfAborted();
    return { text: text.trimEnd(), ending: 'whole' };
  } catch (error) {
    if (prompt.signal?.aborted) return { text, ending: 'stopped' };
    if (ending.signal.aborted) throw new ModelFailure('The model did not answer in time.');
    const detail = detailOf(error, endpoint);
    const status = ai.APICallError.isInstance(error) ? error.statusCode : 200;
    if (status === undefined) throw new ModelFailure(UNREACHABLE, detail);
    const cause = status >= 300 ? refusedWith(status) : 'The model’s answer broke off.';
    throw new ModelFailure(cause, detail);
  } finally {
    clearTimeout(silence);
    clearTimeout(deadline);
    prompt.signal?.removeEventListener('abort', stop);
    stop();
  }
}

import { json } from 'node:stream/consumers';
import { listenOnLoopback } from './loopback-server';

export const API_KEY = 'sk-stand-in-key';
const MODELS = ['small', 'large'];

function refuse(response, status, message) {
  response.writeHead(status, { 'Content-Type': 'application/json' });
  const error = { message, type: 'invalid_request_error', param: null, code: null };
  response.end(JSON.stringify({ error }));
}

/** What OpenAI refuses with a 400. */
function faultIn({ messages, tools, stream }) {
  if (!stream) return 'This stand-in only streams.';
  if (tools?.length === 0) return 'tools must not be empty.';
  const isSound = ({ type, function: { name, parameters } }) =>
    type === 'function' && /^[\w-]{1,64}$/.test(name) && parameters.type === 'object';
  if (tools && !tools.every(isSound)) return 'Invalid schema for a function.';
  const called = messages.flatMap(({ tool_calls = [] }) => tool_calls.map(({ id }) => id));
  const answered = messages.flatMap(({ tool_call_id }) => tool_call_id ?? []);
  if (String(called.toSorted()) === String(answered.toSorted())) return undefined;
  return 'Each tool call must be answered by one tool message.';
}

/**
 * Chat completions as server-sent events. It has no model: it plays the replies that a test has
 * lined up, each `{ text, calls, until, more, ending, status }` or a function of the request that
 * gives one. After `text` it waits for the promise `until`, and then sends `more`.
 */
export class OpenAiStandIn {
  /** The bodies of the requests for completions. */
  requests = [];
  /** How many streams the caller has left before their end. */
  hangUps = 0;
  title = '"A made-up title"';
  replies = [];
  serial = 0;

  /** Resolves to the settings that point a server at it. */
  async start() {
    Object.assign(this, await listenOnLoopback((...call) => this.handle(...call)));
    return { AI_BASE_URL: `${this.url}/v1`, AI_API_KEY: API_KEY, AI_MODEL: MODELS.join(',') };
  }

  /** Forgets what was asked and lined up before. A string is a reply of that text. */
  play(...replies) {
    this.replies = replies.map((reply) => (typeof reply === 'string' ? { text: reply } : reply));
    this.requests = [];
    this.hangUps = 0;
  }

  /** All that the model has been told since. */
  get heard() {
    return JSON.stringify(this.requests.map(({ messages }) => messages));
  }

  get toolResults() {
    const { messages } = this.requests.at(-1);
    return messages.filter(({ role }) => role === 'tool').map(({ content }) => content);
  }

  async handle(request, response) {
    const { authorization = '' } = request.headers;
    if (authorization !== `Bearer ${API_KEY}`)
      return refuse(response, 401, `Incorrect API key provided: ${authorization.slice(7)}`);
    if (request.url === '/v1/models') {
      const data = MODELS.map((id) => ({ id, object: 'model', created: 0, owned_by: 'system' }));
      response.setHeader('Content-Type', 'application/json');
      return response.end(JSON.stringify({ object: 'list', data }));
    }
    if (request.url !== '/v1/chat/completions') return refuse(response, 404, 'Unknown URL.');
    const body = await json(request).catch(() => undefined);
    if (!body || response.closed) return response.destroy();
    const fault = faultIn(body);
    if (fault) return refuse(response, 400, fault);
    if (!MODELS.includes(body.model)) return refuse(response, 404, 'The model does not exist.');
    this.requests.push(body);
    // A browser asks for a title whenever it likes, which must not use up a reply.
    const isTitle = body.messages[0].content.includes('for a chat that begins');
    const next = isTitle ? { text: this.title } : this.replies.shift();
    const reply = typeof next === 'function' ? await next(body) : (next ?? { status: 500 });
    if (reply.status) return refuse(response, reply.status, 'The server had an error.');
    return this.stream(response, body.model, reply);
  }

  async stream(response, model, { text = '', calls = [], until, more = '', ending }) {
    const head = { id: `chatcmpl-${++this.serial}`, object: 'chat.completion.chunk', created: 0 };
    const send = (fields) =>
      new Promise((sent) =>
        response.write(`data: ${JSON.stringify({ ...head, model, ...fields })}\n\n`, sent),
      );
    const delta = (fields, finish_reason = null) =>
      send({ choices: [{ index: 0, delta: fields, logprobs: null, finish_reason }] });
    const say = (words) =>
      Promise.all((words.match(/[^]{1,7}/gu) ?? []).map((content) => delta({ content })));

    response.writeHead(200, { 'Content-Type': 'text/event-stream' });
    response.on('close', () => (this.hangUps += Number(!response.writableEnded)));
    await delta({ role: 'assistant', content: '' });
    await say(text);
    for (const [index, [name, input]] of calls.entries()) {
      const id = `call_${++this.serial}`;
      const call = (fields) => delta({ tool_calls: [{ index, ...fields }] });
      await call({ id, type: 'function', function: { name, arguments: '' } });
      const written = typeof input === 'string' ? input : JSON.stringify(input);
      for (const piece of written.match(/[^]{1,20}/gu))
        await call({ function: { arguments: piece } });
    }
    await until;
    await say(more);
    if (ending === 'reset') return response.destroy();
    if (ending === 'unfinished') return response.end();
    await delta({}, ending ?? (calls.length > 0 ? 'tool_calls' : 'stop'));
    await send({ choices: [], usage: { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 } });
    return response.end('data: [DONE]\n\n');
  }
}

/** For `until`: the stream goes silent. */
export const FOREVER = new Promise(() => undefined);

/** A reply that calls one tool. */
export const calling = (name, input) => ({ calls: [[name, input]] });

import { refusalFor } from '@slipway/realtime';
import {
  CHAT_FAILURE,
  EVENT_LINES,
  HEARTBEAT_MS,
  type ChatEvent,
  type RewritingEvent,
} from '@slipway/shared-types';
import type { PublicScope } from '../../core/http/scopes';
import { ModelFailure } from '../../integrations/ai/endpoint';

type Event = ChatEvent | RewritingEvent;

export interface AnswerStream {
  /** Aborted when the caller hangs up, which is how an answer is stopped. */
  signal: AbortSignal;
  send(event: Event): void;
}

/** The sentence that says why the model gave no answer. The endpoint's own words are logged. */
export function causeOf(error: unknown, { ctx, services }: PublicScope): string {
  const { request_id } = ctx.state;
  if (error instanceof ModelFailure)
    services.log.warn({ request_id, detail: error.detail }, error.message);
  return refusalFor(error, (fault) => services.report(fault, { request_id })).message;
}

function isFailure(event: Event): boolean {
  return event.type === 'failure' || (event.type === 'entry' && event.entry.status === 'failed');
}

/** Answers with what `work` sends: as events for a caller who accepts them, else as bare text. */
export async function streamAnswer(
  { ctx }: PublicScope,
  work: (stream: AnswerStream) => Promise<void>,
): Promise<void> {
  const { res } = ctx;
  const wantsEvents = ctx.get('Accept').includes(EVENT_LINES);
  const hangUp = new AbortController();
  if (res.closed) hangUp.abort();
  res.once('close', () => hangUp.abort());
  // Past Koa, whose compression would hold the pieces back, as nginx would without the header.
  ctx.respond = false;
  res.writeHead(200, {
    'Content-Type': `${wantsEvents ? EVENT_LINES : 'text/plain'}; charset=utf-8`,
    'X-Accel-Buffering': 'no',
  });
  res.flushHeaders();

  let hasText = false;
  function send(event: Event): void {
    // A tool may still report after the end.
    if (res.writableEnded) return;
    if (wantsEvents) res.write(`${JSON.stringify(event)}\n`);
    else if (event.type === 'text') res.write(event.text);
    else if (isFailure(event)) res.write(`${hasText ? '\n\n' : ''}${CHAT_FAILURE}`);
    hasText ||= event.type === 'text';
  }

  const heartbeat = wantsEvents ? setInterval(() => res.write('\n'), HEARTBEAT_MS) : undefined;
  try {
    await work({ signal: hangUp.signal, send });
    res.end();
  } catch (error) {
    res.destroy();
    throw error;
  } finally {
    clearInterval(heartbeat);
  }
}

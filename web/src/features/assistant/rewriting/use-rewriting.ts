import {
  Refusal,
  type Rewriting,
  type RewritingEvent,
  type TextOperation,
  type Tone,
} from '@slipway/shared-types';
import { useEffect, useRef, useState } from 'react';
import { streamEvents, workspacePath } from '../../../data/http';
import { useSession } from '../../../data/session-context';
import { errorMessage } from '../../../ui/error-message';
import { useModel } from '../use-model';

export interface Operation {
  task: TextOperation;
  tone?: Tone;
}

export interface Attempt extends Operation {
  /** What has come so far. */
  text: string;
  result?: Rewriting;
  failure?: { cause: string; isOutage: boolean };
}

/** The latest operation on a text. Another one, or leaving, stops it. */
export function useRewriting(html: string): [Attempt | undefined, (operation: Operation) => void] {
  const { slug } = useSession();
  const llm = useModel().chosen;
  const [attempt, setAttempt] = useState<Attempt>();
  const latest = useRef<AbortController>(null);
  useEffect(() => () => latest.current?.abort(), []);

  async function start({ task, tone }: Operation): Promise<void> {
    latest.current?.abort();
    const { signal } = (latest.current = new AbortController());
    let now: Attempt = { task, tone, text: '' };
    function show(news: Partial<Attempt>): void {
      now = { ...now, ...news };
      if (!signal.aborted) setAttempt(now);
    }
    function hear(event: RewritingEvent): void {
      if (event.type === 'text') show({ text: now.text + event.text });
      else if (event.type === 'result') show({ text: event.text, result: event });
      else show({ failure: { cause: event.notice, isOutage: true } });
    }

    show({});
    const path = `${workspacePath(slug)}/text-operations/`;
    const fault = await streamEvents(path, { task, tone, html, llm }, signal, hear).then(
      () => new Error('The connection to the server was cut.'),
      (error: unknown) => error,
    );
    const isOutage = !(fault instanceof Refusal) || fault.status >= 500;
    if (!now.result && !now.failure) show({ failure: { cause: errorMessage(fault), isOutage } });
  }

  return [attempt, (operation) => void start(operation)];
}

import { errorBodySchema, EVENT_LINES, HEARTBEAT_MS, Refusal, Signal } from '@slipway/shared-types';
import { absoluteUrl } from './address';

type Method = 'GET' | 'POST' | 'PATCH' | 'DELETE';

/** The server no longer knows this browser's sign-in. */
export const signInExpired = new Signal();

function unreachable(): Refusal {
  return new Refusal('unavailable', 'The server cannot be reached. Check your connection.');
}

function answerOf<Answer>(status: number, text: string): Answer {
  let body: unknown;
  try {
    body = text ? JSON.parse(text) : undefined;
  } catch {
    // A proxy's error page, or a network's sign-in page.
    if (status === 413) throw new Refusal('too_large', 'A proxy refused this as too large.');
    throw unreachable();
  }
  if (status >= 200 && status < 300) return body as Answer;
  const error = errorBodySchema.safeParse(body);
  if (!error.success) throw unreachable();
  // A failed sign-in has a number, and says nothing of the sign-in that the browser has.
  if (status === 401 && !error.data.error_code) signInExpired.emit();
  throw Refusal.from(error.data);
}

/** Asked for at each write, because another tab may have signed in again since the last. */
async function csrfHeader(): Promise<Record<string, string>> {
  const { csrf_token } = await request<{ csrf_token: string }>('GET', '/auth/get-csrf-token/');
  return { 'X-CSRFToken': csrf_token };
}

/** Calls the REST API, for what is not synced. Every failure is thrown as a `Refusal`. */
export async function request<Answer>(
  method: Method,
  path: string,
  body?: unknown,
): Promise<Answer> {
  const options: RequestInit = { method };
  if (method !== 'GET') {
    options.headers = { ...(await csrfHeader()), 'Content-Type': 'application/json' };
    options.body = JSON.stringify(body ?? {});
  }
  const [status, text] = await fetch(absoluteUrl(path), options)
    .then(async (response) => [response.status, await response.text()] as const)
    .catch(() => Promise.reject(unreachable()));
  return answerOf(status, text);
}

/** Puts what has failed before the cause. The refusal keeps its code and its fields. */
export async function failingAs<Answer>(words: string, call: Promise<Answer>): Promise<Answer> {
  try {
    return await call;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(error.code, `${words}. ${error.message}`, error.details);
  }
}

/** Posts, and hands on each event of the answer as it comes. Every failure is thrown as a `Refusal`. */
export async function streamEvents<Event>(
  path: string,
  body: unknown,
  cancelled: AbortSignal,
  onEvent: (event: Event) => void,
): Promise<void> {
  const headers = {
    ...(await csrfHeader()),
    'Content-Type': 'application/json',
    Accept: EVENT_LINES,
  };
  const call = new AbortController();
  const hangUp = (): void => call.abort();
  if (cancelled.aborted) hangUp();
  cancelled.addEventListener('abort', hangUp);
  let silence: number | undefined;
  try {
    const options = { method: 'POST', headers, body: JSON.stringify(body), signal: call.signal };
    const response = await fetch(absoluteUrl(path), options);
    if (!response.ok) answerOf(response.status, await response.text());
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let rest = ''; ;) {
      clearTimeout(silence);
      silence = window.setTimeout(hangUp, 3 * HEARTBEAT_MS);
      const piece = (await reader?.read())?.value;
      if (piece === undefined) return;
      const lines = (rest + piece).split('\n');
      rest = lines.pop() ?? '';
      for (const line of lines) if (line) onEvent(JSON.parse(line) as Event);
    }
  } catch (error) {
    throw error instanceof Refusal ? error : unreachable();
  } finally {
    clearTimeout(silence);
  }
}

/** Gets a file from the REST API. Every failure is thrown as a `Refusal`. */
export async function download(path: string, method: Method = 'GET'): Promise<Blob> {
  const headers = method === 'GET' ? {} : await csrfHeader();
  const [response, file] = await fetch(absoluteUrl(path), { method, headers })
    .then(async (answer) => [answer, await answer.blob()] as const)
    .catch(() => Promise.reject(unreachable()));
  if (response.ok && response.headers.has('Content-Disposition')) return file;
  answerOf(response.status, await file.text());
  throw unreachable();
}

/** Posts a form and reports the share of it that has been sent, which `fetch` cannot. */
export async function upload<Answer>(
  path: string,
  form: FormData,
  onProgress: (share: number) => void,
  cancelled?: AbortSignal,
): Promise<Answer> {
  const headers = await csrfHeader();
  cancelled?.throwIfAborted();
  const call = new XMLHttpRequest();
  cancelled?.addEventListener('abort', () => call.abort());
  call.addEventListener('abort', () => console.info('Upload canceled'));
  await new Promise((resolve, reject) => {
    call.open('POST', absoluteUrl(path));
    for (const [name, value] of Object.entries(headers)) call.setRequestHeader(name, value);
    call.upload.addEventListener('progress', (event) => onProgress(event.loaded / event.total));
    call.addEventListener('load', resolve);
    call.addEventListener('error', () => reject(unreachable()));
    call.addEventListener('abort', () => reject(cancelled?.reason ?? unreachable()));
    call.send(form);
  });
  return answerOf(call.status, call.responseText);
}

export function workspacePath(slug: string): string {
  return `/api/workspaces/${encodeURIComponent(slug)}`;
}

/** Without a project, the workspace's own path. */
export function projectPath(slug: string, projectId: string | null): string {
  return workspacePath(slug) + (projectId ? `/projects/${projectId}` : '');
}

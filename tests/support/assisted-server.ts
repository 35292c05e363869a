import { EVENT_LINES, newId } from '@slipway/shared-types';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { OpenAiStandIn } from '../stand-ins/openai';
import { useServer } from './test-server';

export const CHAT = '/api/v1/chat';

/** A server whose AI endpoint is the stand-in. */
export function useAssistedServer(settings = {}) {
  const model = new OpenAiStandIn();
  beforeAll(async () => void Object.assign(server.settings, await model.start()));
  const server = useServer(settings);
  afterAll(() => model.stop());
  return { server, model };
}

/** Posts, and resolves to the events of the whole answer. A refusal is thrown. */
export async function eventsOf(person, path, body, signal) {
  const response = await fetch(person.server.url + path, {
    method: 'POST',
    body: JSON.stringify(body),
    headers: {
      'Content-Type': 'application/json',
      Accept: EVENT_LINES,
      Cookie: person.cookie,
      ...person.headers,
    },
    signal,
  });
  const text = await response.text();
  if (!response.ok) throw new Error(`${response.status} ${JSON.parse(text).error}`);
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/** A chat of this person's, which begins with its first question. */
export function chatOf(person, { slug }, chat_id = newId()) {
  const call = (name, body) => person.post(`${CHAT}/${name}/`, { chat_id, ...body });
  return {
    chat_id,
    call,
    read: () => call('get-chat-history-object'),
    decide: ({ id }, is_confirmed) => call('decide-change', { change_id: id, is_confirmed }),
    /** Resolves to the entry, as the stream's last event has it. */
    async ask(query, fields, signal) {
      const body = { workspace_slug: slug, chat_id, query, ...fields };
      return (await eventsOf(person, `${CHAT}/get-answer/`, body, signal)).at(-1).entry;
    },
  };
}

export const about = (entity_type, { id }) => ({ focus: { entity_type, entity_identifier: id } });

export const threadsOf = (person, team, query) =>
  person.post(`${CHAT}/${query ? 'search-chats' : 'get-user-threads'}/`, {
    workspace_slug: team.slug,
    query,
  });

/** Until the test ends. */
export function setSettings(server, settings) {
  const before = { ...server.services.settings };
  Object.assign(server.services.settings, settings);
  onTestFinished(() => void Object.assign(server.services.settings, before));
}

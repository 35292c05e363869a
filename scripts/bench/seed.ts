import {
  addDays,
  callOf,
  createIssue,
  LIMITS,
  newId,
  priority,
  todayIn,
  type Account,
  type Ack,
  type MutationCall,
  type Outcome,
  type Subscription,
} from '@slipway/shared-types';
import { io, type Socket } from 'socket.io-client';
import { addWebhook, switchOnInProject } from './features';
import { call, json } from './http-client';

export const WORDS =
  'login export billing search board import mobile cache timeout layout webhook retry'.split(' ');
const PUSHES_AT_ONCE = 4;

export interface User {
  id: string;
  headers: { Cookie: string; 'X-CSRFToken': string };
}

/** A workspace with one project. */
export interface Seeded {
  size: number;
  slug: string;
  workspaceId: string;
  projectId: string;
  /** The project's address in the API, and its issues' in the app. */
  api: string;
  list: string;
  token: string;
  stateIds: string[];
  /** A dropdown whose options are spread over the issues as the priorities are. */
  severity: { id: string; options: { id: string }[] };
  issueIds: string[];
}

export async function signUp(url: string, email = 'bench@example.com'): Promise<User> {
  const answer = await call('POST', `${url}/auth/sign-up/`, {}, { email, password: newId() });
  const Cookie = answer.headers['set-cookie']?.[0]?.split(';')[0] ?? '';
  const { csrf_token } = await json<{ csrf_token: string }>('GET', `${url}/auth/get-csrf-token/`, {
    Cookie,
  });
  return {
    id: (JSON.parse(answer.text) as Account).id,
    headers: { Cookie, 'X-CSRFToken': csrf_token },
  };
}

export function connect(url: string, token?: string): Socket {
  return io(url, { transports: ['websocket'], forceNew: true, auth: { token } });
}

/** The same spread of values in every run, with no two fields in step. */
function issueCall(
  seeded: Seeded,
  index: number,
  labelIds: string[],
  userId: string,
): MutationCall {
  const mixed = (salt: number, count: number): number =>
    Math.floor(Math.abs(Math.sin(index * 12.9898 + salt) * 43_758.5453)) % count;
  const { severity } = seeded;
  const due = addDays(todayIn('UTC'), mixed(12, 360) - 180);
  return callOf(createIssue, {
    id: seeded.issueIds[index] ?? newId(),
    project_id: seeded.projectId,
    name: `Fix ${WORDS[mixed(1, 12)]} when the ${WORDS[mixed(2, 12)]} meets a slow ${WORDS[mixed(3, 12)]}`,
    description_html: `<p>Seen after the ${WORDS[mixed(13, 12)]} update, as case${index}x.</p>`,
    state_id: seeded.stateIds[mixed(4, seeded.stateIds.length)],
    priority: priority.options[mixed(5, 5)],
    property_values: {
      [severity.id]: severity.options
        .slice(mixed(14, 5))
        .slice(0, 1)
        .map(({ id }) => id),
    },
    label_ids: labelIds.slice(mixed(6, 12)).slice(0, mixed(7, 3)),
    assignee_ids: mixed(8, 2) === 0 ? [userId] : [],
    start_date: mixed(9, 4) === 0 ? addDays(due, -mixed(10, 30)) : null,
    target_date: mixed(11, 2) === 0 ? due : null,
  });
}

/** The search index would otherwise be built while something else is being timed. */
export async function indexed(W: string, user: User): Promise<void> {
  while (!(await json<{ is_complete: boolean }>('GET', `${W}/search/`, user.headers)).is_complete);
}

/** Creates the issues as the app does: by mutations on the feed. Then switches every feature on. */
export async function seed(
  url: string,
  user: User,
  size: number,
  name = String(size),
): Promise<Seeded> {
  const post = <Value = { id: string }>(address: string, body: unknown): Promise<Value> =>
    json<Value>('POST', address, user.headers, body);
  const slug = `bench-${name}`;
  const workspace = await post(`${url}/api/workspaces/`, { name: slug, slug });
  const W = `${url}/api/workspaces/${slug}`;
  const { token } = await post<{ token: string }>(`${W}/api-tokens/`, { label: 'Benchmark' });
  const { id: projectId } = await post(`${W}/projects/`, { name: 'Benchmark', identifier: 'B' });
  const api = `${W}/projects/${projectId}`;
  const labels = await Promise.all(
    WORDS.map((word) => post(`${api}/issue-labels/`, { name: word })),
  );
  const states = await json<{ id: string }[]>('GET', `${api}/states/`, user.headers);
  const type = await post(`${api}/default-issue-types/`, {});
  const severity = await post<Seeded['severity']>(
    `${api}/issue-types/${type.id}/issue-properties/`,
    {
      display_name: 'Severity',
      property_type: 'OPTION',
      options: WORDS.slice(0, 5).map((word) => ({ name: word })),
    },
  );
  const seeded: Seeded = {
    severity,
    size,
    slug,
    projectId,
    api,
    token,
    workspaceId: workspace.id,
    list: `${url}/${slug}/projects/${projectId}/issues`,
    stateIds: states.map((state) => state.id),
    issueIds: Array.from({ length: size }, () => newId()),
  };

  const socket = connect(url, token);
  const { epoch }: Subscription = await socket.emitWithAck('subscribe', { workspace: slug });
  const labelIds = labels.map((label) => label.id);
  let next = 0;
  async function pushAll(): Promise<void> {
    const client_id = newId();
    for (let n = 0; next < size;) {
      const mutations = Array.from({ length: Math.min(LIMITS.push, size - next) }, () => ({
        ...issueCall(seeded, (next += 1) - 1, labelIds, user.id),
        client_id,
        epoch,
        n: (n += 1),
      }));
      const answer: Ack<{ outcomes: Outcome[] }> = await socket.emitWithAck('push', { mutations });
      const refusal = answer.ok
        ? answer.outcomes.find((outcome) => outcome.refusal)?.refusal
        : answer;
      if (refusal) throw new Error(`Seeding was refused: ${refusal.error}`);
    }
  }
  await Promise.all(Array.from({ length: PUSHES_AT_ONCE }, pushAll));
  socket.close();

  await switchOnInProject(seeded);
  await addWebhook(seeded, W);
  await indexed(W, user);
  return seeded;
}

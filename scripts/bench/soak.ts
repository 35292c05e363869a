import { setTimeout as pause } from 'node:timers/promises';
import {
  callOf,
  MEMBER,
  newId,
  updateIssues,
  type Ack,
  type Frame,
  type Issue,
  type Outcome,
  type Subscription,
} from '@slipway/shared-types';
import type { Socket } from 'socket.io-client';
import { percentile, print, timed } from './figures';
import { pssMegabytes } from './footprint';
import { json } from './http-client';
import { connect, signUp, type Seeded, type User } from './seed';

const EDITORS = 200;
const WATCHERS = 1000;
const MINUTES = 10;
/** Between one person's edits, on average. */
const THINKING_MS = 10_000;
const SAMPLE_MS = 5000;

interface Client {
  socket: Socket;
  epoch: string;
  seq: number;
  /** The titles that the feed has brought. */
  names: Map<string, string>;
}

/** Gives a new member's API token. */
async function addEditor(
  url: string,
  admin: User,
  seeded: Seeded,
  number: number,
): Promise<string> {
  const W = `${url}/api/workspaces/${seeded.slug}`;
  const email = `editor-${number}@example.com`;
  const user = await signUp(url, email);
  const [{ id, token }] = await json<[{ id: string; token: string }]>(
    'POST',
    `${W}/invitations/`,
    admin.headers,
    {
      emails: [{ email, role: MEMBER }],
    },
  );
  await json('POST', `${W}/invitations/${id}/join/`, user.headers, { token, accepted: true });
  await json('POST', `${seeded.api}/members/`, admin.headers, {
    members: [{ member_id: user.id, role: MEMBER }],
  });
  return (
    await json<{ token: string }>('POST', `${W}/api-tokens/`, user.headers, { label: 'Soak' })
  ).token;
}

async function follow(
  url: string,
  token: string | undefined,
  slug: string,
  errors: string[],
): Promise<Client> {
  const socket = connect(url, token);
  const { epoch, seq }: Subscription = await socket.emitWithAck('subscribe', { workspace: slug });
  const client = { socket, epoch, seq, names: new Map<string, string>() };
  socket.on('disconnect', (reason) => errors.push(reason));
  socket.on('changes', ({ from, to, changes }: Frame) => {
    if (from !== client.seq) errors.push('a gap in the feed');
    client.seq = to;
    for (const { entity, id, data } of changes) {
      if (entity === 'issue') client.names.set(id, (data as Issue).name);
    }
  });
  return client;
}

export async function soak(
  url: string,
  admin: User,
  seeded: Seeded,
  pid: number | undefined,
): Promise<void> {
  console.log(`Soaking for ${MINUTES} minutes.`);
  const errors: string[] = [];
  const tokens: string[] = [];
  while (tokens.length < EDITORS) tokens.push(await addEditor(url, admin, seeded, tokens.length));
  const clients: Client[] = [];
  while (clients.length < EDITORS + WATCHERS) {
    clients.push(await follow(url, tokens[clients.length % EDITORS], seeded.slug, errors));
  }

  const end = Date.now() + MINUTES * 60_000;
  const edited = new Set<string>();
  const waits: number[] = [];
  async function edit({ socket, epoch }: Client): Promise<void> {
    const client_id = newId();
    await pause(Math.random() * THINKING_MS);
    for (let n = 1; Date.now() < end; n += 1) {
      const id = seeded.issueIds[Math.floor(Math.random() * seeded.size)] ?? '';
      const call = callOf(updateIssues, { edits: [{ id, patch: { name: newId() } }] });
      edited.add(id);
      const push = async (): Promise<void> => {
        const mutations = [{ ...call, client_id, epoch, n }];
        const answer: Ack<{ outcomes: Outcome[] }> = await socket.emitWithAck('push', {
          mutations,
        });
        const refusal = answer.ok ? answer.outcomes[0]?.refusal : answer;
        if (refusal) errors.push(refusal.error);
      };
      waits.push(await timed(push));
      await pause(Math.random() * 2 * THINKING_MS);
    }
  }
  const memory: number[] = [];
  async function sample(): Promise<void> {
    for (; Date.now() < end; await pause(SAMPLE_MS)) memory.push(await pssMegabytes(pid));
  }
  await Promise.all([sample(), ...clients.slice(0, EDITORS).map(edit)]);
  await pause(SAMPLE_MS);

  const { results } = await json<{ results: Issue[] }>(
    'GET',
    `${seeded.api}/issues/?per_page=1000`,
    admin.headers,
  );
  const stored = results.filter(({ id }) => edited.has(id));
  if (stored.length !== edited.size) errors.push('an edited issue is not listed');
  const astray = clients.filter(({ names }) =>
    stored.some(({ id, name }) => names.get(id) !== name),
  );
  for (const { socket } of clients) socket.off('disconnect').close();

  const inMinute = (minute: number): number =>
    percentile(
      memory.slice(
        Math.floor((memory.length * (minute - 1)) / MINUTES),
        Math.floor((memory.length * minute) / MINUTES),
      ),
      0.5,
    );
  print({
    name: `Soak: confirming ${waits.length} edits, p95`,
    value: percentile(waits, 0.95),
    unit: 'ms',
  });
  print({
    name: `Soak: errors ${[...new Set(errors)].join(', ')}`.trim(),
    value: errors.length,
    unit: '',
    atMost: 0,
  });
  print({
    name: 'Soak: replicas that differ from the server',
    value: astray.length,
    unit: '',
    atMost: 0,
  });
  const baseline = { name: 'in the fourth', value: inMinute(4) };
  print({
    name: 'Soak: the server’s memory in the last minute',
    value: inMinute(MINUTES),
    unit: 'MB',
    baseline,
    atMost: 1.1,
  });
}

import { newId } from '@slipway/shared-types';
import type { Socket } from 'socket.io-client';
import { caughtUp, switchOnInProject } from './features';
import { medians, percentile, print, timed } from './figures';
import { call, json } from './http-client';
import { receiver } from './receiver';
import { connect, type Seeded } from './seed';

const WRITERS = 64;
const BURST_MS = 2000;
const UPDATES_A_TURN = 100;
/** The rule acts on these. */
const URGENT_ONE_IN = 20;
const LISTENERS = 1000;
const EDITS = { warmUp: 10, measured: 40 };

function keyOf({ token }: Seeded): Record<string, string> {
  return { 'X-API-Key': token };
}

export async function updateLatency(floor: string, seeded: Seeded): Promise<void> {
  let turn = 0;
  async function latencyOf(address: () => string): Promise<number> {
    const times: number[] = [];
    while (times.length < UPDATES_A_TURN) {
      const body = { name: `Edit ${(turn += 1)}` };
      times.push(await timed(() => call('PATCH', address(), keyOf(seeded), body)));
    }
    await caughtUp(seeded);
    return percentile(times, 0.5);
  }
  const [value, bare] = await medians(
    { warmUp: 5, measured: 11 },
    () => latencyOf(() => `${seeded.api}/issues/${seeded.issueIds[(turn * 7919) % seeded.size]}/`),
    () => latencyOf(() => `${floor}/issue`),
  );
  const baseline = { name: 'floor', value: bare };
  print({ name: 'Update an issue by REST, one client', value, unit: 'ms', baseline, atMost: 4 });
}

/** Into a project of its own, so that the seeded one keeps its size. */
export async function createRate(floor: string, seeded: Seeded): Promise<void> {
  const projects = seeded.api.slice(0, seeded.api.lastIndexOf('/'));
  const { id } = await json<{ id: string }>('POST', `${projects}/`, keyOf(seeded), {
    name: 'Burst',
    identifier: 'BURST',
  });
  await switchOnInProject(seeded, `${projects}/${id}`);
  const deliveryRates: number[] = [];

  async function rateOf(url: string): Promise<number> {
    const end = performance.now() + BURST_MS;
    let count = 0;
    async function write(): Promise<void> {
      while (performance.now() < end) {
        const priority = (count += 1) % URGENT_ONE_IN === 0 ? 'urgent' : 'high';
        await call('POST', url, keyOf(seeded), { name: `Created ${count}`, priority });
      }
    }
    const delivered = receiver.count();
    const duration = await timed(() => Promise.all(Array.from({ length: WRITERS }, write)));
    const aftermath = await timed(() => caughtUp(seeded));
    if (!url.startsWith(floor))
      deliveryRates.push(((receiver.count() - delivered) / (duration + aftermath)) * 1000);
    return (count / duration) * 1000;
  }
  const [value, bare] = await medians(
    { warmUp: 2, measured: 5 },
    () => rateOf(`${projects}/${id}/issues/`),
    () => rateOf(`${floor}/issues`),
  );
  print({
    name: `Create issues, ${WRITERS} clients`,
    value,
    unit: 'a second',
    baseline: { name: 'floor', value: bare },
    atLeast: 0.5,
  });
  const name = '  Webhook deliveries, from the start of a burst to the last of them';
  print({ name, value: percentile(deliveryRates, 0.5), unit: 'a second' });
}

async function connectAll(open: () => Promise<Socket>): Promise<Socket[]> {
  const sockets: Socket[] = [];
  while (sockets.length < LISTENERS)
    sockets.push(...(await Promise.all(Array.from({ length: 50 }, open))));
  return sockets;
}

/** How long after the edit was sent each client had it. */
async function arrivals(sockets: Socket[], edit: () => Promise<unknown>): Promise<number[]> {
  const arriving = sockets.map(
    (socket) =>
      new Promise<number>((resolve) => socket.once('changes', () => resolve(performance.now()))),
  );
  const start = performance.now();
  const [times] = await Promise.all([Promise.all(arriving), edit()]);
  return times.map((time) => time - start);
}

export async function editToArrival(url: string, floor: string, seeded: Seeded): Promise<void> {
  const ours = await connectAll(async () => {
    const socket = connect(url, seeded.token);
    await socket.emitWithAck('subscribe', { workspace: seeded.slug });
    return socket;
  });
  const bare = await connectAll(() => {
    const socket = connect(floor);
    return new Promise((resolve) => socket.on('connect', () => resolve(socket)));
  });

  const address = `${seeded.api}/issues/${seeded.issueIds[0]}/`;
  const row = await json<object>('GET', address, keyOf(seeded));
  const times = { ours: [] as number[], bare: [] as number[] };
  for (let edit = -EDITS.warmUp; edit < EDITS.measured; edit += 1) {
    const name = newId();
    const delivered = receiver.hears(name);
    const throughSlipway = await arrivals(ours, () =>
      call('PATCH', address, keyOf(seeded), { name }),
    );
    await delivered;
    const throughFloor = await arrivals(bare, () =>
      call('PATCH', `${floor}/broadcast`, {}, { ...row, name }),
    );
    if (edit < 0) continue;
    times.ours.push(...throughSlipway);
    times.bare.push(...throughFloor);
  }
  for (const socket of [...ours, ...bare]) socket.close();
  print({
    name: 'Edit to arrival, p95, 1,000 connected clients',
    value: percentile(times.ours, 0.95),
    unit: 'ms',
    baseline: { name: 'floor write and bare broadcast', value: percentile(times.bare, 0.95) },
    atMost: 2,
  });
}

import { chunkOf, entities, setOfChunk } from '@slipway/shared-types';
import { expect } from 'vitest';

const SYNCED = [...entities.values()].filter((entity) => entity.set);
const byId = (rows) => Object.fromEntries(rows.map((row) => [row.id, row]));

async function checkLog({ server }) {
  for (const entity of SYNCED) {
    const stored = await server.services.tables.list(entity, server.workspaceId, { where: {} });
    expect(
      byId(server.rows.list(entity, { where: {} })),
      'the log adds up to the stored rows',
    ).toEqual(byId(stored));
  }
}

/** Every tab loads these. Of any other set that it has not loaded, it may hold less. */
const ALWAYS_LOADED = ['reference', 'issues'];

function checkReplica({ server }, { client, userId }) {
  for (const entity of SYNCED) {
    const held = byId(client.replica.list(entity, { where: {} }));
    const isDue = (row) =>
      ALWAYS_LOADED.includes(entity.set.kind) ||
      client.replica.loadedSets.has(setOfChunk(chunkOf(entity.set, row))) ||
      row.id in held;
    const readable = server.rows
      .list(entity, { where: {} })
      .filter((row) => server.mayRead(userId, entity.name, row));
    expect(held, `a client equals what it may read (${entity.name})`).toEqual(
      byId(readable.filter(isDue)),
    );
  }
}

function checkDisk({ server }, { cache, outbox, userId }) {
  expect(outbox.values('queued:'), 'the outbox is empty').toEqual([]);
  const inChunks = cache
    .values('chunk:')
    .flatMap((chunk) =>
      Object.entries(chunk).flatMap(([name, rows]) => rows.map((row) => [name, row])),
    );
  const inDeltas = cache
    .values('delta:')
    .flat()
    .filter((change) => change.data)
    .map((change) => [change.entity, change.data]);
  const forbidden = [...inChunks, ...inDeltas].filter(
    ([name, row]) => !server.mayRead(userId, name, row),
  );
  expect(forbidden, 'no forbidden row is left on a disk').toEqual([]);
}

function checkWrites({ server, stored, browsers }) {
  const commits = server.entries.flatMap(({ origin }) =>
    origin ? `${origin.client_id}:${origin.n}` : [],
  );
  expect(commits, 'no write is doubled').toEqual([...new Set(commits)]);

  for (const [number, { call, codes }] of server.verdicts) {
    // Someone who was let back in may have changes from behind one that their tab gave up on.
    const isBehindUnsent = ({ client_id, n, refusal }) =>
      client_id === call.client_id && n < call.n && refusal.error === 'Workspace not found.';
    const isGapExcused = browsers.some(({ outbox }) =>
      outbox.values('refused:').some(isBehindUnsent),
    );
    const answers = [...codes].filter((code) => code !== 'gap' || !isGapExcused);
    expect(answers.length, `${call.name} gets one answer, however often it is sent`).toBeLessThan(
      2,
    );
    expect(['gap', 'internal'], `${call.name} is not turned down by a fault of ours`).not.toContain(
      answers[0],
    );
    if (!codes.has('accepted'))
      expect(commits, 'a refused write is not applied').not.toContain(number);
    else if (/(?<!relation)[._](create|delete|restore|publish)$/.test(call.name))
      expect(commits, 'no accepted write is lost').toContain(number);
  }
  for (const [number, { call, browser }] of stored) {
    const isShownAsRefused = browser.outbox.values('refused:').some(({ key }) => key === call.key);
    const isAccepted = server.verdicts.get(number)?.codes.has('accepted') ?? false;
    expect(
      isAccepted || isShownAsRefused,
      `a stored ${call.name} (${number}) is applied, or shown as refused`,
    ).toBe(true);
  }
}

/** What must hold when everything has arrived. */
export async function check(world) {
  checkWrites(world);
  await checkLog(world);
  for (const tab of world.tabs) checkReplica(world, tab);
  for (const browser of world.browsers) checkDisk(world, browser);
}

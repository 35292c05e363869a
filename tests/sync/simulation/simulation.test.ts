import { mutations } from '@slipway/shared-types';
import { pino } from 'pino';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { prepareDatabase } from '../../../api/src/core/assembly';
import { Address } from '../../../api/src/core/config/address';
import { randomToken, Secret } from '../../../api/src/core/config/secret';
import { readSettings } from '../../../api/src/core/config/settings';
import { Database } from '../../../api/src/core/database/database';
import { FEATURES } from '../../../api/src/features/features';
import { check } from './checks';
import { World } from './world';

const SEEDS = Number(process.env.SIMULATION_SEEDS ?? 200);
const FIRST = process.env.SIMULATION_FIRST ?? '1';
/** For a mutation that takes several steps to reach, and that no numbered seed has had accepted. */
const MOST_FURTHER_ROUNDS = 25;
const AT_ONCE = 4;

/** No whole server runs on this database, because its jobs would act at times that no seed decides. */
const faults = [];
let ground;
beforeAll(async () => {
  const settings = readSettings({});
  ground = {
    settings,
    // Whether a cycle is over must not depend on the day on which this runs.
    now: () => new Date('2027-03-10T12:00:00Z'),
    address: new Address(settings, 0),
    secret: new Secret(randomToken()),
    log: pino({ level: 'error' }, { write: (line) => faults.push(line) }),
    database: await Database.connect(inject('mongoUri').replace('DATABASE', 'simulation')),
  };
  await prepareDatabase(ground, FEATURES, []);
});
afterAll(async () => {
  await ground.database.close();
  expect(faults).toEqual([]);
});

async function simulate(seed, sabotage) {
  const world = new World(ground, seed, sabotage);
  await world.run();
  await check(world);
  return world;
}

test(
  `under every kind of trouble, sync loses nothing and leaks nothing in ${SEEDS} seeds`,
  { timeout: 0 },
  async () => {
    const seeds = Array.from({ length: SEEDS }, (_, index) =>
      index === 0 && Number.isNaN(+FIRST) ? FIRST : +FIRST + index,
    );
    const accepted = new Set();
    const troubles = new Set();
    let valueChanges = 0;

    async function work() {
      for (let seed = seeds.shift(); seed !== undefined; seed = seeds.shift()) {
        const world = await simulate(seed).catch((error) => {
          seeds.length = 0;
          error.message = `Seed ${seed} failed; repeat it with “npm run simulate -- --first ${seed} --seeds 1”. ${error.message}`;
          throw error;
        });
        for (const { origin, mutation } of world.server.entries) if (origin) accepted.add(mutation);
        valueChanges += world.server.entries.filter(
          ({ data }) => data?.field === 'property',
        ).length;
        for (const trouble of Object.keys(world.troubles)) troubles.add(trouble);
      }
    }
    async function runSeeds() {
      const runs = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
      for (const run of runs) if (run.status === 'rejected') throw run.reason;
    }
    await runSeeds();

    // A run that does nothing would pass too.
    expect(accepted.size).toBeGreaterThan(0);
    if (SEEDS < 100) return;
    const missing = () => [...mutations.keys()].filter((name) => !accepted.has(name));
    for (let round = 1; round <= MOST_FURTHER_ROUNDS && missing().length > 0; round += 1) {
      seeds.push(...missing().flatMap((name) => ['a', 'b'].map((one) => `${name}-${round}${one}`)));
      await runSeeds();
    }
    expect(missing()).toEqual([]);
    expect(troubles.size).toBe(11);
    expect(valueChanges, 'custom properties are edited').toBeGreaterThan(SEEDS / 10);
  },
);

describe('with a rule broken on purpose, the simulation fails', () => {
  async function expectFailure(name, sabotage, check) {
    // A broken rule may trip another check first.
    let failures = '';
    for (let attempt = 1; attempt <= 60 && !check.test(failures); attempt += 1)
      await simulate(`${name} ${attempt}`, sabotage).catch((error) => (failures += error.message));
    expect(failures).toMatch(check);
  }

  test('when the feed goes by rights as they once were (rule R1)', () => {
    const keepFirstRights = ({ source }) => {
      const { audiencesOf } = source;
      const ever = new Map();
      source.audiencesOf = async (workspaceId, userId) => {
        const now = await audiencesOf(workspaceId, userId);
        const isLoss = now.length > 0 && now.length < (ever.get(userId)?.length ?? 0);
        if (!isLoss) ever.set(userId, now);
        return ever.get(userId);
      };
    };
    return expectFailure('rights', keepFirstRights, /A forbidden row was sent/);
  });

  test('when a restart forgets the clients’ numbers (rule W5)', () => {
    const forgetNumbers = ({ services, workspaceId }) =>
      services.database.db.collection('sync_client_rows').deleteMany({ workspace_id: workspaceId });
    return expectFailure('numbers', forgetNumbers, /doubled|gets one answer|a fault of ours/);
  });

  test('when frames leave out removals (rule R2)', () => {
    const dropRemovals = ({ transport }) => {
      const { send } = transport;
      transport.send = (ids, frame) =>
        send(ids, { ...frame, changes: frame.changes.filter(({ data }) => data) });
    };
    return expectFailure('removals', dropRemovals, /a client equals what it may read/);
  });
});

import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { attachmentsPath, newId } from '@slipway/shared-types';
import { pino } from 'pino';
import { expect, inject, onTestFinished, test } from 'vitest';
import { Database } from '../../api/src/core/database/database';
import { leaseStore } from '../../api/src/core/database/lease';
import { formatOf, migrate, storedFormat } from '../../api/src/core/database/migrations';
import { recordStore } from '../../api/src/core/documents/document-stores';
import { syncClientTable } from '../../api/src/core/pipeline/client-numbers';
import { MIGRATIONS } from '../../api/src/migrations/migrations';
import { FIXTURES, restore, scratchPath } from '../support/backups';
import { allIssues } from '../support/paging';
import { Person } from '../support/person';
import { TestServer } from '../support/test-server';

/** Each project’s issues, pages and cycles. */
const CONTENTS = { 'archive-1-database-4.zip': { BOOK: [30, 2, 4], PLAT: [6, 0, 0] } };

const freshUri = () => inject('mongoUri').replace('DATABASE', newId());

test.each(readdirSync(FIXTURES))(
  'the kept backup %s restores, and all of it is read',
  async (name) => {
    const server = new TestServer();
    server.settings.MONGODB_URI = freshUri();
    server.dataDir = await scratchPath('data');
    onTestFinished(() => server.destroy());
    const { parts } = await restore(join(FIXTURES, name), server);
    const { services } = await server.start();
    expect(await storedFormat(services.database)).toBe(formatOf(MIGRATIONS));

    // A client’s id is made of two.
    for (const { entity } of services.tables.all().filter((table) => table !== syncClientTable)) {
      const rows = await services.tables.find(entity, {});
      expect(rows.flatMap((row) => entity.schema.safeParse(row).error ?? [])).toEqual([]);
    }
    const names = await services.database.collection(recordStore).distinct('_id');
    for (const document of names) await services.documents.stateOf(document);

    const maya = new Person(server);
    const password = `demo-${services.secret.derive('demo password').slice(0, 10)}`;
    await maya.post('/auth/sign-in/', { email: 'maya@demo.example', password });
    const W = '/api/workspaces/demo';
    const counts = {};
    for (const { id, identifier } of await maya.get(`${W}/projects/`)) {
      const P = `${W}/projects/${id}`;
      const [pages, cycles] = await Promise.all([
        maya.get(`${P}/pages/`),
        maya.get(`${P}/cycles/`),
      ]);
      counts[identifier] = [await allIssues(maya, P), pages, cycles].map((list) => list.length);
    }
    expect(counts).toEqual(CONTENTS[name]);

    const found = await maya.get(`${W}/search/?search=Kept+for+good`);
    const [issue] = found.results.issue;
    expect(await maya.get(`${W}/projects/${issue.project_id}/issues/${issue.id}/`)).toMatchObject({
      description_html: '<p>Written <strong>before</strong> the backup</p>',
    });
    const list = attachmentsPath('demo', issue);
    const [{ id, workspace_id }] = await maya.get(`${list}/`);
    const file = await fetch(`${server.url}${list}/${id}/`, { headers: { Cookie: maya.cookie } });
    const digest = createHash('sha256')
      .update(Buffer.from(await file.arrayBuffer()))
      .digest('hex');
    expect(digest).toBe(parts[`files/${workspace_id}/${id}`]);
    expect(server.faults).toEqual([]);
  },
);

test('of servers that start at once one migrates, after waiting for the lock of one that crashed', async () => {
  const uri = freshUri();
  const databases = await Promise.all([1, 2, 3].map(() => Database.connect(uri)));
  onTestFinished(() => Promise.all(databases.map((database) => database.close())));
  const log = pino({ level: 'silent' });
  const ran = [];
  const step = (name) => ({
    description: name,
    async run() {
      ran.push(`${name} begins`);
      await pause(50);
      ran.push(`${name} ends`);
    },
  });
  await migrate(databases[0], log, [step('done before the crash')]);
  const leases = databases[0].collection(leaseStore);
  await leases.insertOne({ _id: 'migration', holder: 'crashed', held_until: Infinity });

  const steps = ['done before the crash', 'a', 'b'].map(step);
  const starting = databases.map((database) => migrate(database, log, steps).then(() => [...ran]));
  await pause(200);
  expect(ran).toEqual([]);
  await leases.updateOne({}, { $set: { held_until: Date.now() } });
  const once = ['a begins', 'a ends', 'b begins', 'b ends'];
  expect(await Promise.all(starting)).toEqual([once, once, once]);
  expect(await leases.countDocuments()).toBe(0);
});

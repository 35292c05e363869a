import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { attach } from '../support/attach';
import { scratchPath } from '../support/backups';
import { Person } from '../support/person';
import { RealSlipway } from '../support/real-slipway';
import { createProject } from '../support/team';

test('with the embedded database: a backup while it runs, a restore that is killed, and one that finishes', async () => {
  const slipway = await (await RealSlipway.create()).start();
  const admin = await Person.signUp(slipway);
  await admin.post('/api/workspaces/', { name: 'Team', slug: 'team' });
  const { P } = await createProject({ admin, W: '/api/workspaces/team' });
  const upload = await attach(admin, 'team', await admin.post(`${P}/issues/`, { name: 'Kept' }));
  const path = await scratchPath();
  expect(await slipway.run('backup', path)).toMatch(/^Wrote .* the keys and 1 file of/);
  await admin.post(`${P}/issues/`, { name: 'Too late' });
  await slipway.process.stop();

  const cli = join(inject('build'), 'server/slipway.js');
  const env = { ...process.env, DATA_DIR: slipway.dataDir };
  const killed = spawn(process.execPath, [cli, 'restore', '--force', path], { env });
  const isMarked = () => existsSync(join(slipway.dataDir, 'unfinished-restore'));
  const hasBegun = async () => isMarked() && (await slipway.mongodPid().catch(() => 0)) > 0;
  await expect.poll(hasBegun, { interval: 10 }).toBe(true);
  killed.kill('SIGKILL');
  await once(killed, 'close');
  await expect(slipway.start()).rejects.toThrow('the data is not whole');

  expect(await slipway.run('restore', '--force', path)).toMatch(/^Restored the database/);
  await slipway.start();
  expect((await admin.get(`${P}/issues/`)).results).toMatchObject([{ name: 'Kept' }]);
  expect(await admin.get(upload.at)).toBe('Hello');
});

import { once } from 'node:events';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { request } from 'node:http';
import { join } from 'node:path';
import { MongoClient } from 'mongodb';
import { expect, onTestFinished, test } from 'vitest';
import { isRunning } from '../../api/src/core/config/data-dir-lock';
import { Person } from '../support/person';
import { RealSlipway } from '../support/real-slipway';
import { createTeam } from '../support/team';

async function occupy(port = 0) {
  const other = createServer((socket) => socket.destroy());
  await once(other.listen(port, '127.0.0.1'), 'listening');
  onTestFinished(() => void other.close());
  return other.address().port;
}

async function expectRefusal(process, sentence) {
  await expect(process.ready).rejects.toThrow(sentence);
  expect(process.output.trim().split('\n')).toHaveLength(1);
  expect(await process.exited).toBe(1);
}

test('it starts with its own database and the demo, refuses a second instance, and at a signal finishes a call and stops all of it', async () => {
  const slipway = await (await RealSlipway.create()).start(['--demo']);
  const [, email, password] = /Demo sign-in: (\S+) with the password (\S+)/.exec(
    slipway.process.output,
  );
  const person = new Person(slipway);
  await person.post('/auth/sign-in/', { email, password });
  expect(await person.get('/demo/projects/deep/link')).toContain('<base href="/"');

  await expectRefusal(slipway.spawn(), /^Another Slipway \(process \d+\) is using /);
  expect(await person.get('/readyz')).toEqual({ status: 'ok' });

  const port = await readFile(join(slipway.dataDir, 'mongod.port'), 'utf8');
  const stranger = new MongoClient(`mongodb://127.0.0.1:${port}/?directConnection=true`);
  await expect(stranger.db('slipway').collection('users').findOne()).rejects.toThrow(
    /requires authentication/,
  );
  await stranger.close();

  const mongod = await slipway.mongodPid();
  const headers = { 'Content-Type': 'application/json', Expect: '100-continue' };
  const underWay = request(`${slipway.url}/auth/sign-in/`, { method: 'POST', headers });
  await once(underWay, 'continue');
  const stopping = slipway.process.stop('SIGTERM');
  await expect.poll(() => person.get('/readyz').catch(() => 'closed')).toBe('closed');
  const [answer] = await once(underWay.end(JSON.stringify({ email, password })), 'response');
  expect(answer.resume().statusCode).toBe(200);
  expect(await stopping).toBe(0);
  expect(isRunning(mongod)).toBe(false);
  expect(await readdir(slipway.dataDir)).not.toContain('slipway.lock');
  expect(slipway.process.output).not.toContain('"level"');
});

test('a taken port or a bad setting gets one sentence', async () => {
  const slipway = await RealSlipway.create();
  const port = await occupy();
  const file = join(slipway.dataDir, 'file');
  await writeFile(file, '');
  await expectRefusal(slipway.spawn({ PORT: String(port) }), `Port ${port} is in use`);
  await expectRefusal(slipway.spawn({ PORT: 'eighty' }), /^PORT must be a whole number/);
  await expectRefusal(slipway.spawn({ DATA_DIR: file }), /^DATA_DIR must be a folder/);
  await expectRefusal(slipway.spawn({ MONGOD_PATH: file }), /^MONGOD_PATH must name a mongod/);
  await expectRefusal(
    slipway.spawn({ MONGODB_URI: `mongodb://127.0.0.1:${port}` }),
    /MONGODB_URI cannot be reached/,
  );
});

test('it finds its data when the database’s port has been taken, and gives the reason when MongoDB cannot start', async () => {
  const slipway = await (await RealSlipway.create()).start();
  const { admin, P } = await createTeam(slipway);
  await slipway.process.stop();
  await occupy(Number(await readFile(join(slipway.dataDir, 'mongod.port'), 'utf8')));
  await slipway.start();
  expect((await admin.post(`${P}/issues/`, { name: 'Still here' })).sequence_id).toBe(1);

  await slipway.process.stop();
  await writeFile(join(slipway.dataDir, 'mongodb/WiredTiger.turtle'), 'damaged');
  await expectRefusal(slipway.spawn(), /^MongoDB stopped \(.+: .+\); its log is /);
});

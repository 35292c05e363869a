import { once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { examine } from '../../api/src/cli/doctor/doctor';
import { storeConfig } from '../../api/src/core/config/instance-config';
import { readSettings } from '../../api/src/core/config/settings';
import { freePort } from '../../api/src/core/database/embedded/embedded-mongo';
import { scheduleStore } from '../../api/src/features/backups/backups';
import { scratchPath } from '../support/backups';
import { MailServer } from '../support/mail-server';
import { useServer } from '../support/test-server';

const server = useServer();
beforeAll(async () => {
  await mkdir(join(server.dataDir, 'web'));
  await writeFile(join(server.dataDir, 'web/index.html'), '<title>Slipway</title>');
});

async function findings(changes) {
  const own = { ...server.settings, DATA_DIR: server.dataDir, PUBLIC_URL: server.url };
  const found = {};
  await examine(readSettings({ ...own, ...changes }), (subject, { verdict, sentence }) => {
    found[subject] = `${verdict}: ${sentence}`;
  });
  return found;
}

async function mailServer() {
  const mail = new MailServer();
  onTestFinished(() => mail.stop());
  return mail.start();
}

/** As a proxy does that has not been told to pass upgrades on. */
async function proxyWithoutUpgrades() {
  const proxy = createServer(({ url, headers }, response) => {
    const { upgrade: _upgrade, connection: _connection, ...rest } = headers;
    request(server.url + url, { headers: rest }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    ).end();
  });
  onTestFinished(() => void proxy.close().closeAllConnections());
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${proxy.address().port}`;
}

test('a sound instance passes, with the mail server that an admin has set in the app', async () => {
  await storeConfig(server.services, { SMTP_URL: await mailServer() });
  onTestFinished(() => storeConfig(server.services, { SMTP_URL: undefined }));
  expect(await findings()).toEqual({
    Disk: expect.stringMatching(/^(ok|note): .* GB free/),
    Database: expect.stringMatching(/^ok: MongoDB 8\S+ takes writes/),
    Backups: expect.stringMatching(/^note: None are scheduled/),
    Storage: expect.stringMatching(/^ok/),
    Mail: expect.stringMatching(/^ok: .* accepts the sign-in/),
    Address: `ok: ${server.url} serves the app and the API.`,
    Sockets: expect.stringMatching(/^ok/),
  });
});

test('a wrong mail password, a proxy without upgrades, a full disk and a late backup are each named', async () => {
  const taken_at = new Date(Date.now() - 50 * 3600_000);
  await server.services.database.collection(scheduleStore).insertOne({ _id: 'latest', taken_at });
  const found = await findings({
    SMTP_URL: (await mailServer()).replace('p%40ss', 'hunter2'),
    PUBLIC_URL: await proxyWithoutUpgrades(),
    DISK_RESERVE_MB: '10000000',
    BACKUP_DIR: await scratchPath('backups'),
  });
  expect(found).toMatchObject({
    Disk: expect.stringMatching(/^failed: .* writes are refused/),
    Backups: expect.stringMatching(/^failed: The latest is 50 hours old/),
    Mail: expect.stringMatching(/^failed: .* Wrong password/),
    Address: expect.stringMatching(/^ok/),
    Sockets: expect.stringMatching(/^failed: .*socket.io.*live.*Upgrade and Connection/),
  });
  expect(JSON.stringify(found)).not.toContain('hunter2');
});

test('an address that leads nowhere or to another instance fails, and so do a missing database and bad storage', async () => {
  const DATA_DIR = await scratchPath('data');
  await mkdir(DATA_DIR);
  await writeFile(join(DATA_DIR, 'files'), '');
  const PUBLIC_URL = `http://127.0.0.1:${await freePort()}`;
  expect(await findings({ DATA_DIR, PUBLIC_URL, MONGODB_URI: '' })).toMatchObject({
    Keys: expect.stringMatching(/^failed: .* holds no secret/),
    Database: expect.stringMatching(/^failed: .* holds no Slipway/),
    Storage: expect.stringMatching(/^failed: .*ENOTDIR/),
    Mail: expect.stringMatching(/^note: Not checked/),
    Address: expect.stringMatching(/^failed: .*ECONNREFUSED/),
  });
  expect((await findings({ DATA_DIR, SECRET_KEY: 'k'.repeat(32) })).Address).toMatch(
    /^failed: .* other than this Slipway/,
  );
  expect((await findings({ SECRET_KEY: 'k'.repeat(32) })).Keys).toMatch('SECRET_KEY differs');
});

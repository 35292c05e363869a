import { randomBytes } from 'node:crypto';
import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { newId } from '@slipway/shared-types';
import { beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import { filesOf, openFileStore } from '../../api/src/core/files/disk-file-store';
import { Archive } from '../../api/src/features/backups/archive-reader';
import { backUpIfDue } from '../../api/src/features/backups/backups';
import { attach } from '../support/attach';
import { backUp, restore, scratchPath } from '../support/backups';
import { FeedClient } from '../support/feed-client';
import { allIssues } from '../support/paging';
import { Person } from '../support/person';
import { createTeam } from '../support/team';
import { TestServer, useServer } from '../support/test-server';
import { HocuspocusClient } from '../sync/document-clients';

const server = useServer();
let team;
beforeAll(async () => {
  team = await createTeam(server);
});

/** A server that has never run. */
async function emptyPlace() {
  const place = new TestServer();
  place.settings.MONGODB_URI = inject('mongoUri').replace('DATABASE', newId());
  place.dataDir = await scratchPath('data');
  onTestFinished(() => place.stop());
  return place;
}

const at = (place, { cookies, headers }) => Object.assign(new Person(place), { cookies, headers });

test('a backup taken under write load restores to one instant, with identical files', async () => {
  const { admin, member, slug, P, workspace } = team;
  const page = await admin.post(`${P}/pages/`, { name: 'Log', description_html: '<p>0</p>' });
  const author = await new HocuspocusClient(member, `page:${page.id}`).synced();
  const feed = new FeedClient(admin);
  const { epoch } = await feed.subscribe({ workspace: slug });
  const sent = new Map();
  const done = { issues: [], lines: 0 };
  let isWriting = true;
  async function file() {
    const issue = await admin.post(`${P}/issues/`, { name: 'Under load' });
    const content = randomBytes(20_000).toString('hex');
    sent.set(issue.id, content);
    await attach(admin, slug, issue, 'bytes.txt', content);
    done.issues.push(issue.id);
  }
  async function type() {
    author.addParagraph(String(done.lines + 1));
    await author.acknowledged();
    done.lines += 1;
  }
  const load = [file, file, file, type].map(async (step) => {
    while (isWriting) await step();
  });
  await expect.poll(() => Math.min(done.issues.length, done.lines)).toBeGreaterThan(3);
  const before = structuredClone(done);
  const path = await backUp(server).finally(() => (isWriting = false));
  const begunMeanwhile = sent.size;
  await Promise.all(load);
  expect((await stat(path)).mode & 0o077).toBe(0);

  const copy = await emptyPlace();
  await restore(path, copy);
  await copy.start();
  const reader = at(copy, admin);
  const issues = await allIssues(reader, P);
  expect(issues.length).toBeLessThan(begunMeanwhile);
  expect(issues.map(({ id }) => id)).toEqual(expect.arrayContaining(before.issues));
  const counter = await copy.services.changeLog.counterOf(workspace.id);
  const log = await copy.services.changeLog.read(workspace.id, 0, 1e9);
  expect(log.map(({ seq }) => seq)).toEqual(Array.from({ length: counter.seq }, (_, n) => n + 1));
  const logged = log.filter(({ entity }) => entity === 'issue').map(({ id, seq }) => [id, seq]);
  expect(new Map(issues.map(({ id, seq }) => [id, seq]))).toEqual(new Map(logged));
  for (const { id, attachment_count } of issues) {
    const list = `/api/assets/v2/workspaces/${slug}/projects/${team.project.id}/issues/${id}/attachments/`;
    const attached = await reader.get(list);
    expect(attached).toHaveLength(before.issues.includes(id) ? 1 : attachment_count);
    for (const one of attached) expect(await reader.get(`${list}${one.id}/`)).toBe(sent.get(id));
  }
  const lines = (await reader.get(`${P}/pages/${page.id}/`)).description_html.match(/\d+/g);
  expect(lines.map(Number)).toEqual([...lines.keys()]);
  expect(lines.length).toBeGreaterThan(before.lines);
  expect((await reader.post(`${P}/issues/`, { name: 'Next' })).sequence_id).toBe(issues.length + 1);

  const again = await new FeedClient(reader).subscribe({ workspace: slug, since: 1, epoch });
  expect(again.reset).toBe(true);
  expect(copy.faults).toEqual([]);
});

test('what is written or removed after a backup’s instant leaves no trace in it', async () => {
  const live = filesOf(server.services);
  const [early, late] = ['early', 'late'].map((name) => `${newId()}/${name}`);
  const put = (key) => live.put(key, (path) => writeFile(path, key));
  await put(early);
  const store = openFileStore(server.services.settings);
  let removal;
  const meanwhile = [
    async function* () {
      yield* store.keys();
      await Promise.all([live.remove(early), put(late)]);
      await team.admin.post(`${team.P}/issues/`, { name: 'Before the instant' });
    },
    async function* () {
      await team.admin.post(`${team.P}/issues/`, { name: 'After the instant' });
      removal = live.remove(late);
      await Promise.race([removal, pause(200)]);
      yield* store.keys();
    },
  ];
  const files = { keys: () => meanwhile.shift()(), read: (key) => store.read(key) };
  const archive = await Archive.open(await backUp(server, { files }));
  onTestFinished(() => archive.close());
  expect(archive.namesIn('files')).not.toContain(early);
  expect(await text(archive.read(`files/${late}`))).toBe(late);
  const issues = await text(archive.read('database/issue_rows.bson'));
  expect(issues).toContain('Before the instant');
  expect(issues).not.toContain('After the instant');
  await removal;
  expect(await live.has(late)).toBe(false);
});

test('a backup replaces only another backup, and leaves that one alone if it fails', async () => {
  const path = await backUp(server);
  const bytes = await readFile(path);
  const files = {
    keys: () => ['a/b'],
    read: async function* () {
      yield Buffer.from('Half');
      throw new Error('The storage went away');
    },
  };
  await expect(backUp(server, { path, files })).rejects.toThrow(
    'No backup was written: The storage went away.',
  );
  const settings = { ...server.services.settings, DISK_RESERVE_MB: 1e7 };
  await expect(backUp(server, { path, settings })).rejects.toThrow('would fill the disk');
  expect(await readdir(dirname(path))).toEqual(['backup.zip']);
  expect((await readFile(path)).equals(bytes)).toBe(true);

  await writeFile(path, 'Someone’s notes');
  await expect(backUp(server, { path })).rejects.toThrow('exists and is not a Slipway backup');
  await expect(backUp(server, { path: dirname(path) })).rejects.toThrow('is a folder');
  await expect(backUp(server, { path: `${path}s/a.zip` })).rejects.toThrow('There is no folder');
});

test('a restore refuses a target that is in use or not empty, and one that broke off does not start', async () => {
  const { admin, slug, P } = team;
  const kept = await admin.post(`${P}/issues/`, { name: 'Before' });
  const upload = await attach(admin, slug, kept);
  const path = await backUp(server);
  const later = await admin.post(`${P}/issues/`, { name: 'After' });
  const { id: laterFile } = await attach(admin, slug, later);

  const elsewhere = { settings: server.settings, dataDir: await scratchPath('data') };
  await expect(restore(path, server, { isForced: true })).rejects.toThrow('Another Slipway');
  await expect(restore(path, elsewhere, { isForced: true })).rejects.toThrow('Stop every server');
  await expect(restore(path, elsewhere)).rejects.toThrow('MONGODB_URI has data');
  const otherKey = { ...elsewhere, settings: { ...server.settings, SECRET_KEY: 'k'.repeat(32) } };
  await expect(restore(path, otherKey)).rejects.toThrow('SECRET_KEY is not the secret');
  expect(await admin.get(`${P}/issues/${later.id}/`)).toMatchObject({ name: 'After' });

  await server.stop();
  const { settings } = await emptyPlace();
  await expect(restore(path, { ...server, settings })).rejects.toThrow('has uploads');
  // A file in the place of a folder stops it after the database and the uploads are in.
  const obstacle = join(server.dataDir, 'imports');
  await rm(obstacle, { recursive: true, force: true });
  await writeFile(obstacle, '');
  await expect(restore(path, server, { isForced: true })).rejects.toThrow('The restore broke off');
  const other = Object.assign(new TestServer(server.settings), { dataDir: elsewhere.dataDir });
  for (const one of [server, other]) await expect(one.start()).rejects.toThrow('is not whole');

  await rm(obstacle);
  await restore(path, server, { isForced: true });
  await server.start();
  expect((await admin.call('GET', `${P}/issues/${later.id}/`)).status).toBe(404);
  expect(await filesOf(server.services).has(`${team.workspace.id}/${laterFile}`)).toBe(false);
  expect(await admin.get(upload.at)).toBe('Hello');
});

test('the schedule takes one backup per period among all servers, and drops only its own old ones', async () => {
  const folders = [await scratchPath('one'), await scratchPath('two')];
  await mkdir(folders[0]);
  const strangers = ['by-hand.zip', 'slipway-20200101T000000Z.zip.partial'];
  for (const name of strangers) await writeFile(join(folders[0], name), '');
  const look = (BACKUP_DIR, time) => {
    const settings = { ...server.services.settings, BACKUP_DIR, BACKUP_KEEP: 2 };
    const services = { ...server.services, settings, now: () => new Date(time) };
    return backUpIfDue(services, new AbortController().signal);
  };
  await look(folders[0], '2030-01-01T03:20Z');
  await look(folders[1], '2030-01-01T03:30Z');
  for (const time of ['02T02:59', '02T03:01', '03T03:05'])
    await look(folders[0], `2030-01-${time}Z`);
  await expect(readdir(folders[1])).rejects.toThrow('ENOENT');
  expect(await readdir(folders[0])).toEqual([
    'by-hand.zip',
    'slipway-20300102T030100Z.zip',
    'slipway-20300103T030500Z.zip',
  ]);
});

import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { attachmentsPath, LIMITS, newId } from '@slipway/shared-types';
import { expect, onTestFinished, test } from 'vitest';
import { releaseFiles } from '../../api/src/features/attachments/release-files';
import { StoredFile } from '../../api/src/features/attachments/stored-file';
import { emptyTrash } from '../../api/src/features/upkeep/empty-trash';
import { announce, attach, sendBytes } from '../support/attach';
import { FeedClient } from '../support/feed-client';
import { createProject, createTeam } from '../support/team';
import { TestServer, useServer } from '../support/test-server';

const server = useServer();
const NOTES = { name: 'notes.txt', type: 'text/plain', size: 5 };
const FUTURE = '2999-01-01T00:00:00.000Z';

async function setUp(on = server) {
  const team = await createTeam(on);
  const issue = await team.admin.post(`${team.P}/issues/`, { name: 'Crash' });
  const count = async () =>
    (await team.admin.get(`${team.P}/issues/${issue.id}/`)).attachment_count;
  const pathOf = ({ id }) => join(on.dataDir, 'files', team.workspace.id, id);
  return { ...team, issue, count, pathOf, isOnDisk: (file) => existsSync(pathOf(file)) };
}

test('a file appears and counts only once it is sent and marked, and outlives a restart', async () => {
  const { member, guest, slug, issue, count } = await setUp();
  const { id, list, at, url } = await announce(member, slug, issue, NOTES);
  expect(await member.call('PATCH', at)).toMatchObject({ status: 409 });
  expect((await sendBytes(url, 'Hello')).status).toBe(204);
  expect([await guest.get(list), await count()]).toEqual([[], 0]);
  expect((await member.call('GET', at)).status).toBe(404);

  await member.patch(at);
  await member.patch(at);
  await server.restart();
  expect(await guest.get(list)).toMatchObject([{ id, ...NOTES, asset_url: server.url + at }]);
  expect([await guest.get(at), await count()]).toEqual(['Hello', 1]);
  expect((await sendBytes(url, 'Other')).status).toBe(409);
});

test('a size past the limit, or other than the announced one, is refused and can be put right', async () => {
  const { admin, slug, issue, isOnDisk } = await setUp();
  const upload = await announce(admin, slug, issue, NOTES);
  const huge = { ...NOTES, size: LIMITS.attachmentBytes + 1 };
  expect(await admin.call('POST', upload.list, huge)).toMatchObject({
    status: 413,
    body: { error: 'An attachment can be at most 100 MB.' },
  });
  expect(await sendBytes(upload.url, 'x'.repeat(200_000))).toMatchObject({ status: 413 });
  expect(await sendBytes(upload.url, 'Hello!')).toMatchObject({ status: 413 });
  expect((await sendBytes(upload.url, 'Hi')).body.error).toBe(
    'The file has 2 bytes, but 5 were announced.',
  );
  expect(isOnDisk(upload)).toBe(false);
  expect((await sendBytes(upload.url, 'Hello')).status).toBe(204);
  expect(await admin.get((await attach(admin, slug, issue, 'empty', '')).at)).toBe('');
});

test('an upload address serves one file for a while, and only its announcer can attach that', async () => {
  const { admin, member, slug, issue, P, workspace } = await setUp();
  const mine = await announce(member, slug, issue, NOTES);
  const theirs = await announce(admin, slug, issue, NOTES);
  expect((await sendBytes(mine.url.replace(mine.id, theirs.id), 'Hello')).status).toBe(403);
  expect((await sendBytes(mine.url.replace('expires=', 'expires=9'), 'Hello')).status).toBe(403);
  const signature = server.services.secret.derive('upload', `${workspace.id}/${mine.id}`, '1');
  const expired = `${mine.url.split('?')[0]}?expires=1&signature=${signature}`;
  expect((await sendBytes(expired, 'Hello')).body.error).toContain('expired');

  await sendBytes(theirs.url, 'Hello');
  expect((await member.call('PATCH', theirs.at)).status).toBe(404);
  expect((await member.call('DELETE', theirs.at)).status).toBe(404);
  const other = await admin.post(`${P}/issues/`, { name: 'Other' });
  expect((await admin.call('PATCH', theirs.at.replace(issue.id, other.id))).status).toBe(404);
  const feed = await FeedClient.subscribed(member, slug);
  const [{ refusal }] = await feed.push(
    feed.number('attachment.create', { id: theirs.id, issue_id: issue.id }),
  );
  expect(refusal.code).toBe('invalid');
});

test('报告.pdf downloads under the same name, and HTML, SVG and scripts never run as ours', async () => {
  const { admin, slug, issue } = await setUp();
  const headersOf = async (name, type, query = '') => {
    const { at } = await attach(admin, slug, issue, name, '<script>1</script>', type);
    return Object.fromEntries((await admin.call('GET', at + query)).headers);
  };
  expect((await headersOf('报告.pdf', 'application/pdf'))['content-disposition']).toContain(
    `filename*=UTF-8''${encodeURIComponent('报告.pdf')}`,
  );
  expect(await headersOf('a.html', 'application/pdf', '?disposition=inline')).toMatchObject({
    'content-type': 'application/pdf',
    'content-disposition': expect.stringMatching(/^inline/),
  });
  for (const [name, type, served] of [
    ['a.html', 'text/html', 'application/octet-stream'],
    ['a.js', 'text/javascript', 'application/octet-stream'],
    ['a.svg', 'image/svg+xml', 'image/svg+xml'],
  ]) {
    expect(await headersOf(name, type, '?disposition=inline')).toMatchObject({
      'content-type': served,
      'content-disposition': expect.stringMatching(/^attachment/),
      'content-security-policy': expect.stringMatching(/^sandbox;/),
      'x-content-type-options': 'nosniff',
    });
  }
});

test('a video is served in ranges, and a file that the disk has lost is named', async () => {
  const { admin, slug, issue, pathOf } = await setUp();
  const video = await attach(admin, slug, issue, 'clip.mp4', '0123456789', 'video/mp4');
  const part = async (Range) => {
    const { status, body, headers } = await admin.call('GET', video.at, undefined, { Range });
    return [status, headers.get('Content-Range'), body];
  };
  expect(await part('bytes=2-4')).toEqual([206, 'bytes 2-4/10', '234']);
  expect(await part('bytes=7-')).toEqual([206, 'bytes 7-9/10', '789']);
  expect(await part('bytes=-2')).toEqual([206, 'bytes 8-9/10', '89']);
  expect(await part('bytes=8-99')).toEqual([206, 'bytes 8-9/10', '89']);
  expect(await part('bytes=4-2')).toEqual([200, null, '0123456789']);
  expect((await part('bytes=10-')).slice(0, 2)).toEqual([416, 'bytes */10']);
  await rm(pathOf(video));
  expect((await admin.call('GET', video.at)).body.error).toContain('“clip.mp4” is missing');
});

test('a file follows its issue into a private project, out of reach by id and on the feed', async () => {
  const team = await setUp();
  const { admin, member, slug, issue, P } = team;
  const { project } = await createProject(team, { network: 0 });
  const first = await attach(admin, slug, issue);
  const etag = (await member.call('GET', first.at)).headers.get('ETag');
  const again = { 'If-None-Match': etag, 'Cache-Control': 'max-age=0' };
  expect((await member.call('GET', first.at, undefined, again)).status).toBe(304);

  const moved = await admin.post(`${P}/issues/${issue.id}/move/`, { project_id: project.id });
  const feed = await FeedClient.subscribed(member, slug);
  const second = await attach(admin, slug, moved, 'secret.txt');
  await expect.poll(async () => (await admin.get(second.list)).length).toBe(2);
  expect(await admin.get(`${second.list}${first.id}/`)).toBe('Hello');

  const open = await member.post(`${P}/issues/`, { name: 'Open' });
  const beside = `${attachmentsPath(slug, open)}/${second.id}/`;
  for (const path of [first.at, second.at, second.list, beside]) {
    expect((await member.call('GET', path, undefined, again)).status).toBe(404);
  }
  await feed.hearOf(open.id);
  expect(JSON.stringify(feed.frames)).not.toContain('secret.txt');
});

test('a deleted file can be restored until the trash lets it go', async () => {
  const { admin, slug, issue, count, isOnDisk } = await setUp();
  const file = await attach(admin, slug, issue);
  await admin.delete(file.at);
  await releaseFiles(server.services, new Date(FUTURE));
  expect([(await admin.call('GET', file.at)).status, await count()]).toEqual([404, 0]);
  expect((await admin.call('PATCH', file.at)).status).toBe(404);

  const feed = await FeedClient.subscribed(admin, slug);
  await feed.push(feed.number('attachment.restore', { id: file.id }));
  expect([await admin.get(file.at), await count()]).toEqual(['Hello', 1]);

  await admin.delete(file.at);
  await emptyTrash(server.services, FUTURE);
  await releaseFiles(server.services, new Date(0));
  await expect.poll(() => isOnDisk(file)).toBe(false);
});

test('cancelled and abandoned uploads go, as do the files of purged issues and deleted projects', async () => {
  const team = await setUp();
  const { admin, slug, issue, P, workspace, isOnDisk } = team;
  const spare = await createProject(team);
  const issueIn = (place) => admin.post(`${place}/issues/`, { name: newId() });
  const doomed = await issueIn(P);
  const kept = await attach(admin, slug, issue);
  const gone = [
    await attach(admin, slug, doomed),
    await attach(admin, slug, await issueIn(spare.P)),
  ];
  const [cancelled, abandoned] = [
    await announce(admin, slug, issue, NOTES),
    await announce(admin, slug, issue, NOTES),
  ];
  for (const { url } of [cancelled, abandoned]) await sendBytes(url, 'Hello');

  await admin.delete(cancelled.at);
  await admin.delete(`${P}/issues/${doomed.id}/`);
  await admin.delete(`${spare.P}/`);
  await emptyTrash(server.services, FUTURE);
  const left = async (before) => {
    await releaseFiles(server.services, before);
    const rows = await server.services.tables.list(StoredFile, workspace.id, { where: {} });
    return rows.map((row) => row.id).toSorted();
  };
  await expect.poll(() => left(new Date(0))).toEqual([kept.id, abandoned.id].toSorted());
  await expect.poll(() => left(new Date(FUTURE))).toEqual([kept.id]);
  expect([kept, cancelled, abandoned, ...gone].filter(isOnDisk)).toEqual([kept]);
});

test('behind a TLS proxy under a sub-path, every link to a file uses the public address', async () => {
  const PUBLIC_URL = 'https://localhost:8443/tracker';
  const proxied = await new TestServer({ PUBLIC_URL }).start();
  onTestFinished(() => proxied.destroy());
  const { admin, slug, issue } = await setUp(proxied);
  const { at, url } = await announce(admin, slug, issue, NOTES);
  expect(url.startsWith(`${PUBLIC_URL}/api/assets/v2/uploads/`)).toBe(true);
  await sendBytes(url.replace('https://localhost:8443', proxied.url), 'Hello');
  expect((await admin.patch(at)).asset_url).toBe(PUBLIC_URL + at);
});

import { newId, PRIVATE_PAGE, textFileId, textFilePath } from '@slipway/shared-types';
import { beforeAll, expect, test } from 'vitest';
import { filesOf } from '../../api/src/core/files/disk-file-store';
import { releaseTextFiles } from '../../api/src/features/text-files/release-text-files';
import { textFileKey } from '../../api/src/features/text-files/text-file';
import { emptyTrash } from '../../api/src/features/upkeep/empty-trash';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();
let team;
beforeAll(async () => {
  team = await createTeam(server);
});

function send(by, query = '', content = 'bytes') {
  const form = new FormData();
  form.append('file', new File([content], 'plan.png', { type: 'image/png' }));
  return by.post(`${team.W}/files/${query}`, form);
}

const statusFor = async (by, { src }) => (await by.call('GET', src)).status;
const showing = ({ src }) => `<img src="${src}">`;

test('a file is its uploader’s until a text holds it, and follows that text’s readers', async () => {
  const { admin, member, P } = team;
  const file = await send(admin);
  expect([await admin.get(file.src), await statusFor(member, file)]).toEqual(['bytes', 404]);
  const { id } = await admin.post(`${P}/pages/`);
  await admin.patch(`${P}/pages/${id}/`, { description_html: showing(file) });
  expect(await statusFor(member, file)).toBe(200);
  await admin.patch(`${P}/pages/${id}/`, { access: PRIVATE_PAGE });
  expect(await statusFor(member, file)).toBe(404);
});

test('co-authors see a file that was sent for their document before that is saved', async () => {
  const { admin, member, P } = team;
  const { id } = await admin.post(`${P}/pages/`);
  expect(await statusFor(member, await send(admin, `?holder=page:${id}`))).toBe(200);
});

test('a comment may name its image before that arrives, and nobody else can supply it', async () => {
  const { admin, member, guest, P, workspace } = team;
  const key = newId();
  const file = { src: textFilePath({ workspace_id: workspace.id, id: textFileId(guest.id, key) }) };
  const { id } = await admin.post(`${P}/issues/`, { name: 'Crash' });
  await guest.post(`${P}/issues/${id}/comments/`, { comment_html: showing(file) });
  await send(member, `?key=${key}`, 'forged');
  expect(await statusFor(admin, file)).toBe(404);
  await send(guest, `?key=${key}`, 'first');
  expect(await send(guest, `?key=${key}`, 'a repeat')).toMatchObject({ ...file, size: 5 });
  expect(await admin.get(file.src)).toBe('first');
});

test('an exported page carries its images as HTML, and their addresses as Markdown', async () => {
  const { admin, P } = team;
  const file = await send(admin);
  const { id } = await admin.post(`${P}/pages/`, { description_html: showing(file) });
  const exported = (format) => admin.get(`${P}/pages/${id}/export/?format=${format}`);
  expect(await exported('html')).toContain(`<img src="data:image/png;base64,${btoa('bytes')}"`);
  expect(await exported('markdown')).toContain(`![](${server.url}${file.src})`);
});

test('a file goes once no text holds it, not even one in the trash', async () => {
  const { admin, P, workspace } = team;
  const [unused, held, trashed] = [await send(admin), await send(admin), await send(admin)];
  await admin.post(`${P}/pages/`, { description_html: showing(held) });
  const { id } = await admin.post(`${P}/pages/`, { description_html: showing(trashed) });
  await admin.delete(`${P}/pages/${id}/`);
  const later = new Date(Date.now() + 1000);
  const isStored = (file) =>
    filesOf(server.services).has(textFileKey({ workspace_id: workspace.id, id: file.id }));
  const stored = () => Promise.all([unused, held, trashed].map(isStored));

  await releaseTextFiles(server.services, later);
  await expect.poll(stored).toEqual([false, true, true]);
  await emptyTrash(server.services, later.toISOString());
  await releaseTextFiles(server.services, later);
  await expect.poll(stored).toEqual([false, true, false]);
});

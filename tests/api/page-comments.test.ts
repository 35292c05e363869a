import {
  createPageComment,
  LIMITS,
  newId,
  PageComment,
  pageCommentsSet,
  restorePageComment,
} from '@slipway/shared-types';
import { beforeAll, expect, test } from 'vitest';
import { emptyTrash } from '../../api/src/features/upkeep/empty-trash';
import { FeedClient } from '../support/feed-client';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();
let team;
beforeAll(async () => {
  team = await createTeam(server);
});

const saying = (words, more) => ({ comment_html: `<p>${words}</p>`, ...more });
const mutate = ({ id: user_id }, mutation, args) =>
  server.services.pipeline.mutate({ workspace_id: team.workspace.id, user_id }, mutation, args);

async function newPage(scope = team.P) {
  const page = await team.admin.post(`${scope}/pages/`, { name: 'Plan' });
  const at = `${scope}/pages/${page.id}`;
  return { page, at, C: `${at}/comments/`, set: `${team.W}/sets/${pageCommentsSet(page)}/` };
}

test('a thread is started, answered, resolved, and opened again by a reply', async () => {
  const { admin, member, guest } = team;
  const { C } = await newPage();
  const first = await guest.post(C, saying('Why?', { quote: 'Friday', quote_before: 'on ' }));
  expect(first).toMatchObject({ thread_id: null, quote: 'Friday', actor: guest.id });
  const reply = await member.post(C, saying('Because', { thread_id: first.id }));

  await admin.post(`${C}${reply.id}/resolve/`);
  expect(await guest.get(`${C}${first.id}/`)).toMatchObject({ resolved_by: admin.id });
  const late = await guest.post(C, saying('Still', { thread_id: reply.id }));
  expect(late.thread_id).toBe(first.id);
  expect(await admin.get(C)).toMatchObject([
    { comment_stripped: 'Why?', resolved_at: null, resolved_by: null },
    { comment_stripped: 'Because' },
    { comment_stripped: 'Still' },
  ]);
});

test('a comment is cleaned, and says whom it mentions', async () => {
  const { admin, member } = team;
  const { C } = await newPage(team.W);
  const mention = (id) => `<span data-type="mention" data-id="${id}">@Ben</span>`;
  const html = `<b onclick="x()">Hi</b><script>x()</script> ${mention(member.id)}${mention(newId())}`;
  const comment = await admin.post(C, saying(html));
  expect(comment).toMatchObject({ project_id: null, mention_ids: [member.id], edited_at: null });
  expect(comment.comment_html).toMatch(/^<p><strong>Hi<\/strong> <span/);

  const edited = await admin.patch(`${C}${comment.id}/`, saying('Nobody'));
  expect(edited).toMatchObject({ mention_ids: [], comment_stripped: 'Nobody' });
  expect(edited.edited_at).not.toBeNull();
});

test('bad input is refused by name', async () => {
  const { admin } = team;
  const [{ C }, other] = [await newPage(), await newPage()];
  const [here, elsewhere] = [
    await admin.post(C, saying('A')),
    await admin.post(other.C, saying('B')),
  ];
  const refusals = [
    [saying(' '), 400, /empty/],
    [saying('A', { quote: 'x'.repeat(LIMITS.summary + 1) }), 400, /quote.*2000/i],
    [saying('A', { thread_id: here.id, quote: 'x' }), 400, /first comment/],
    [saying('A', { thread_id: elsewhere.id }), 404, /Thread/],
  ];
  for (const [body, status, error] of refusals) {
    expect(await admin.call('POST', C, body)).toMatchObject({
      status,
      body: { error: expect.stringMatching(error) },
    });
  }
  expect((await admin.call('DELETE', `${C}${elsewhere.id}/`)).status).toBe(404);
  expect(await admin.get(C)).toHaveLength(1);
});

test('deleting a first comment leaves the replies, and can be undone', async () => {
  const { member, guest } = team;
  const { C } = await newPage();
  const first = await guest.post(C, saying('Why?', { quote: 'Friday' }));
  const reply = await member.post(C, saying('Because', { thread_id: first.id }));
  await guest.delete(`${C}${first.id}/`);
  expect(await member.get(C)).toMatchObject([
    { is_deleted: true, comment_html: '', comment_stripped: '', quote: 'Friday' },
    { id: reply.id },
  ]);
  expect((await guest.call('PATCH', `${C}${first.id}/`, saying('Again'))).status).toBe(404);
  await expect(mutate(member, restorePageComment, { id: first.id })).rejects.toThrow(/not found/);

  await mutate(guest, restorePageComment, { id: first.id });
  await member.delete(`${C}${reply.id}/`);
  expect(await member.get(C)).toMatchObject([{ is_deleted: false, comment_stripped: 'Why?' }]);
  await guest.delete(`${C}${first.id}/`);
  expect(await member.get(C)).toEqual([]);
  await expect(mutate(member, restorePageComment, { id: reply.id })).rejects.toThrow(/Thread/);
});

test('a locked page takes comments, and an archived one does not', async () => {
  const { admin, guest } = team;
  const { at, C } = await newPage();
  await admin.post(`${at}/lock/`);
  await guest.post(C, saying('Locked'));
  await admin.post(`${at}/archive/`);
  expect(await guest.call('POST', C, saying('Archived'))).toMatchObject({
    status: 403,
    body: { error: expect.stringContaining('archived') },
  });
  expect(await guest.get(C)).toHaveLength(1);
});

test.each(['P', 'W'])(
  'comments turn private and public with their page, under %s',
  async (scope) => {
    const { admin, member, slug } = team;
    const { at, C, set } = await newPage(team[scope]);
    const feed = await FeedClient.subscribed(member, slug);
    const early = await member.post(C, saying('Early'));
    await admin.post(`${at}/access/`, { access: 1 });
    const secret = await admin.post(C, saying('Secret'));
    await feed.hearOf((await newPage()).page.id);
    const heard = () => feed.changes.filter(({ entity }) => entity === PageComment.name);
    expect(heard()).toMatchObject([
      { id: early.id, op: 'put' },
      { id: early.id, op: 'remove' },
    ]);
    for (const path of [C, set]) expect((await member.call('GET', path)).status).toBe(404);

    await admin.post(`${at}/access/`, { access: 0 });
    await feed.hearOf(secret.id);
    expect((await member.get(set)).rows.page_comment).toHaveLength(2);
  },
);

test('a full page refuses more, and its comments go with it to the trash and beyond', async () => {
  const { admin, workspace } = team;
  const { page, at, C, set } = await newPage();
  const first = await admin.post(C, saying('First'));
  const rows = server.services.tables.collection(PageComment);
  const stored = await rows.findOne({ page_id: page.id });
  const copies = Array.from({ length: LIMITS.pageComments - 1 }, newId);
  await rows.insertMany(
    copies.map((id) => ({
      ...stored,
      _id: stored._id.replace(first.id, id),
      id,
    })),
  );
  const more = { id: newId(), page_id: page.id, ...saying('More') };
  await expect(mutate(admin, createPageComment, more)).rejects.toThrow(/at most 1000 comments/);

  await admin.delete(`${at}/`);
  for (const path of [C, set]) expect((await admin.call('GET', path)).status).toBe(404);
  await expect(mutate(admin, createPageComment, more)).rejects.toThrow(/not found/);
  await admin.post(`${at}/restore/`);
  expect(await admin.get(C)).toHaveLength(LIMITS.pageComments);

  await admin.delete(`${at}/`);
  await emptyTrash(server.services, '2999-01-01T00:00:00.000Z');
  expect(await rows.countDocuments({ workspace_id: workspace.id, page_id: page.id })).toBe(0);
});

import { expect, test } from 'vitest';
import { searchSieves } from '../../api/src/features/search/search-sieves';
import { importFile, jiraCsv } from '../support/jira-csv';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();

async function found({ W }, person, words, kind = 'issue') {
  const path = `${W}/search/?search=${encodeURIComponent(words)}`;
  await expect
    .poll(async () => (await person.get(path)).is_complete, { timeout: 60_000 })
    .toBe(true);
  return (await person.get(path)).results[kind];
}
const names = async (...search) => (await found(...search)).map((row) => row.name);

test('issues are found by key, and by the starts of words in title, description and comments', async () => {
  const team = await createTeam(server);
  const { admin, guest, P } = team;
  const create = (name, description_html) => admin.post(`${P}/issues/`, { name, description_html });
  await create('修复登录页面');
  const cafe = await create('Café', '<p>The <strong>espresso</strong> machine leaks</p>');
  await create('Leaking pipe');
  await guest.post(`${P}/issues/${cafe.id}/comments/`, {
    comment_html: '<p>Saw it on Tuesday</p>',
  });

  expect(await names(team, guest, '登录')).toEqual(['修复登录页面']);
  expect(await names(team, guest, 'cafe')).toEqual(['Café']);
  expect(await names(team, guest, 'leak')).toEqual(['Leaking pipe', 'Café']);
  expect(await names(team, guest, 'CAF espr tues')).toEqual(['Café']);
  expect(await names(team, guest, 'eng-3')).toEqual(['Leaking pipe']);
  expect(await names(team, guest, '2')).toEqual(['Café']);
  expect(await found(team, guest, 'tuesday')).toMatchObject([
    { excerpt: 'Saw it on Tuesday', project__identifier: 'ENG' },
  ]);
  for (const words of ['strong', 'cafe pipe', '.*', '(', '']) {
    expect(await names(team, guest, words)).toEqual([]);
  }
  expect(Object.keys((await guest.get(`${team.W}/search/?search=a`)).results).toSorted()).toEqual([
    'cycle',
    'issue',
    'module',
    'page',
    'project',
    'view',
  ]);
});

test('search follows edits, deletions and restores', async () => {
  const team = await createTeam(server);
  const { admin, P } = team;
  const { id } = await admin.post(`${P}/issues/`, {
    name: 'Alpha',
    description_html: '<p>beta</p>',
  });
  const I = `${P}/issues/${id}`;
  const comment = await admin.post(`${I}/comments/`, { comment_html: '<p>gamma</p>' });
  expect(await names(team, admin, 'alpha beta gamma')).toEqual(['Alpha']);

  await admin.patch(`${I}/`, { name: 'Delta' });
  await admin.patch(`${I}/`, { description_html: '<p>epsilon</p>' });
  await admin.delete(`${I}/comments/${comment.id}/`);
  for (const word of ['alpha', 'beta', 'gamma']) expect(await names(team, admin, word)).toEqual([]);
  await admin.delete(`${I}/`);
  expect(await names(team, admin, 'delta')).toEqual([]);
  await admin.post(`${I}/restore/`);
  expect(await names(team, admin, 'delta epsilon')).toEqual(['Delta']);
});

test('nobody finds what they may not read', async () => {
  const team = await createTeam(server);
  const { admin, member, P, W } = team;
  const secret = await createProject(team, { name: 'Zebra', identifier: 'SEC', network: 0 });
  const moved = await admin.post(`${P}/issues/`, { name: 'Zebra crossing' });
  await admin.post(`${P}/pages/`, { name: 'Notes', description_html: '<p>zebra</p>', access: 1 });
  await admin.post(`${P}/views/`, { name: 'Zebra view', access: 1 });
  await admin.post(`${P}/issue-drafts/`, { name: 'Zebra draft' });
  expect(await names(team, member, 'zebra')).toEqual(['Zebra crossing']);
  await admin.post(`${P}/issues/${moved.id}/move/`, { project_id: secret.project.id });

  for (const kind of ['issue', 'page', 'view', 'project']) {
    expect([kind, await names(team, admin, 'zebra', kind)]).toEqual([kind, [expect.any(String)]]);
    expect([kind, await names(team, member, 'zebra', kind)]).toEqual([kind, []]);
  }
  for (const key of ['SEC-1', 'ENG-1', '1']) expect(await names(team, member, key)).toEqual([]);
  expect(await names(team, admin, 'ENG-1')).toEqual(['Zebra crossing']);
  const inSecret = `project_id=${secret.project.id}`;
  expect((await member.get(`${W}/search/?search=1&${inSecret}`)).results.issue).toEqual([]);
  expect(await member.get(`${W}/entity-search/?${inSecret}`)).toEqual({ user_mention: [] });
  expect(await member.get(`${P}/search-issues/?search=zebra&workspace_search=true`)).toEqual([]);
});

test('the index is built again from the rows when the log no longer reaches back to it', async () => {
  const team = await createTeam(server);
  const { admin, P, workspace } = team;
  await importFile(admin, P, jiraCsv(300));
  expect(await found(team, admin, 'step 299')).toHaveLength(1);
  const { database, changeLog } = server.services;
  await database.db.collection('search_entries').deleteMany({ workspace_id: workspace.id });
  await database.db
    .collection('search_cursors')
    .updateOne({ _id: workspace.id }, { $set: { seq: 1 } });
  await changeLog.dropBefore(workspace.id, '2999');
  await server.restart();
  for (const number of [17, 150, 299]) {
    const hits = await found(team, admin, `step ${number}`);
    expect(hits.map((hit) => hit.sequence_id)).toContain(number);
  }
});

test('pickers get people by name, and issues without the one that is open', async () => {
  const { admin, member, P, W } = await createTeam(server);
  const one = await admin.post(`${P}/issues/`, { name: 'Same one' });
  const other = await admin.post(`${P}/issues/`, { name: 'Same other' });
  expect((await admin.get(`${W}/entity-search/?query=ben`)).user_mention).toMatchObject([
    { id: member.id },
  ]);
  for (const words of ['', 'same']) {
    expect(await admin.get(`${P}/search-issues/?search=${words}&issue_id=${one.id}`)).toMatchObject(
      [{ id: other.id }],
    );
  }
});

test('common words are found where they meet, also in what changes later, by those who may read it', async () => {
  const team = await createTeam(server);
  const { admin, member, P } = team;
  const vault = await createProject(team, { name: 'Vault', identifier: 'VLT', network: 0 });
  const create = (name, path = P) => admin.post(`${path}/issues/`, { name });
  const [first] = await Promise.all(
    Array.from({ length: 400 }, (_, index) => create(index % 2 ? 'Login fails' : 'Slow export')),
  );
  await create('Login before export');
  await create('Secret login export', vault.P);
  expect(await names(team, member, 'login export')).toEqual(['Login before export']);

  const sieved = () =>
    searchSieves(server.services).candidates(first.workspace_id, ['login', 'export']);
  await expect.poll(sieved).toHaveLength(2);
  expect(await names(team, member, 'login export')).toEqual(['Login before export']);
  await admin.post(`${P}/issues/${first.id}/comments/`, { comment_html: '<p>After a login</p>' });
  await create('Export a login');
  expect(await names(team, member, 'login export')).toEqual([
    'Export a login',
    'Login before export',
    'Slow export',
  ]);
  expect(await names(team, admin, 'login export')).toHaveLength(4);
});

import { Activity } from '@slipway/shared-types';
import { expect, test } from 'vitest';
import { FeedClient } from '../support/feed-client';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();

async function setUp() {
  const team = await createTeam(server);
  const issue = await team.admin.post(`${team.P}/issues/`, { name: 'Crash' });
  const I = `${team.P}/issues/${issue.id}`;
  return { ...team, issue, I, L: `${I}/issue-links/` };
}

test('an address gets the scheme that was left out, and only http and https are taken', async () => {
  const { admin, L } = await setUp();
  for (const [typed, url] of [
    [' example.com/a?b=1 ', 'https://example.com/a?b=1'],
    ['localhost:3000', 'https://localhost:3000'],
    ['//example.org', 'https://example.org'],
    ['http://例え.test/報告', 'http://例え.test/報告'],
  ]) {
    expect(await admin.post(L, { url: typed })).toMatchObject({ url, title: '' });
  }
  for (const url of ['javascript:alert(1)', 'data:text/html,x', 'ftp://a.test', '', 'a b', '/a']) {
    expect((await admin.call('POST', L, { url })).body.fields.url).toContain('http or https');
  }
  expect((await admin.call('POST', L, { url: 'localhost:3000' })).status).toBe(409);
});

test('a link is counted and recorded, and restored into the project that its issue has moved to', async () => {
  const team = await setUp();
  const { admin, slug, workspace, issue, I, L } = team;
  const { id } = await admin.post(L, { url: 'a.test', title: 'Spec' });
  await admin.post(L, { url: 'c.test' });
  await admin.patch(`${L}${id}/`, { url: 'b.test' });
  await admin.delete(`${L}${id}/`);
  expect((await admin.get(`${I}/`)).link_count).toBe(1);

  const { project, P } = await createProject(team);
  await admin.post(`${I}/move/`, { project_id: project.id });
  const feed = await FeedClient.subscribed(admin, slug);
  await feed.push(feed.number('issue_link.restore', { id }));
  await expect
    .poll(() => admin.get(`${P}/issues/${issue.id}/issue-links/`))
    .toMatchObject([{ title: 'Spec', project_id: project.id }, { project_id: project.id }]);
  expect((await admin.get(`${P}/issues/${issue.id}/`)).link_count).toBe(2);

  const query = { where: { field: 'link' }, order: { by: 'created_at' } };
  const entries = await server.services.tables.list(Activity, workspace.id, query);
  expect(entries.map((entry) => [entry.verb, entry.old_value, entry.new_value])).toEqual([
    ['created', null, 'https://a.test'],
    ['created', null, 'https://c.test'],
    ['updated', 'https://a.test', 'https://b.test'],
    ['deleted', 'https://b.test', null],
    ['created', null, 'https://b.test'],
  ]);
});

test('a link is reached only through its own issue, and not while that is in the trash', async () => {
  const { admin, slug, P, I, L } = await setUp();
  const { id } = await admin.post(L, { url: 'a.test' });
  const other = await admin.post(`${P}/issues/`, { name: 'Other' });
  const beside = `${P}/issues/${other.id}/issue-links/${id}/`;
  expect((await admin.call('DELETE', beside)).status).toBe(404);
  await admin.delete(`${I}/`);
  const feed = await FeedClient.subscribed(admin, slug);
  const [{ refusal }] = await feed.push(feed.number('issue_link.delete', { id }));
  expect(refusal.error).toBe('Issue not found.');
});

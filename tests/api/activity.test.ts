import { beforeAll, expect, test, vi } from 'vitest';
import { FeedClient } from '../support/feed-client';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();
let team, admin, member, P;
beforeAll(async () => {
  team = await createTeam(server);
  ({ admin, member, P } = team);
});

async function newIssue(fields = {}) {
  const issue = await admin.post(`${P}/issues/`, { name: 'Squeak', ...fields });
  return { issue, I: `${P}/issues/${issue.id}` };
}

/** Each change after the creation, as its field, its verb, and what was before and after. */
async function changesAt(I) {
  const entries = await admin.get(`${I}/history/?activity_type=issue-property`);
  return entries
    .slice(1)
    .map((entry) => [
      entry.field,
      entry.verb,
      entry.old_value ?? entry.old_identifier,
      entry.new_value ?? entry.new_identifier,
    ]);
}

test('each edit of a property is recorded, by id where it names another row, but not a rank', async () => {
  const { issue, I } = await newIssue();
  const label = await admin.post(`${P}/issue-labels/`, { name: 'Bug' });
  await member.patch(`${I}/`, {
    name: 'Creak',
    priority: 'high',
    target_date: '2027-03-12',
    state_id: team.states.started,
    assignee_ids: [member.id],
    label_ids: [label.id],
  });
  await member.patch(`${I}/`, { sort_order: 5, name: 'Creak' });
  await member.patch(`${I}/`, { assignee_ids: [admin.id] });
  expect(await changesAt(I)).toEqual([
    ['name', 'updated', 'Squeak', 'Creak'],
    ['priority', 'updated', 'none', 'high'],
    ['target_date', 'updated', null, '2027-03-12'],
    ['state', 'updated', issue.state_id, team.states.started],
    ['assignees', 'created', null, member.id],
    ['labels', 'created', null, label.id],
    ['assignees', 'created', null, admin.id],
    ['assignees', 'deleted', member.id, null],
  ]);
  expect((await team.guest.get(`${I}/history/`)).slice(0, 2)).toMatchObject([
    { field: 'issue', verb: 'created', actor: admin.id, created_at: issue.created_at },
    { field: 'name', actor: member.id },
  ]);
});

test('recording an ordinary edit reads nothing from the database', async () => {
  const { issue } = await newIssue();
  const feed = await FeedClient.subscribed(admin, team.slug);
  const rename = (name) =>
    feed.push(feed.number('issue.update', { id: issue.id, patch: { name } }));
  await rename('One');
  const reads = vi.spyOn(server.services.tables, 'find');
  await rename('Two');
  await rename('Three');
  const entities = reads.mock.calls.map(([entity]) => entity.name);
  reads.mockRestore();
  expect(entities.filter((name) => ['activity', 'issue', 'comment'].includes(name))).toEqual([]);
  expect(await changesAt(`${P}/issues/${issue.id}`)).toHaveLength(3);
});

test('a burst of description edits is one entry for each person', async () => {
  const { I } = await newIssue({ description_html: '<p>First</p>' });
  for (const [index, person] of [member, member, admin, member].entries()) {
    await person.patch(`${I}/`, { description_html: `<p>Try ${index}</p>` });
  }
  expect((await admin.get(`${I}/history/`)).slice(1)).toMatchObject([
    { field: 'description', actor: member.id },
    { field: 'description', actor: admin.id },
  ]);
});

test('a parent and its sub-issue both record joining and parting', async () => {
  const parent = await newIssue();
  const child = await newIssue({ parent_id: parent.issue.id });
  await admin.patch(`${child.I}/`, { parent_id: null });
  expect(await changesAt(parent.I)).toEqual([
    ['sub_issue', 'created', null, child.issue.id],
    ['sub_issue', 'deleted', child.issue.id, null],
  ]);
  expect(await changesAt(child.I)).toEqual([['parent', 'updated', parent.issue.id, null]]);
});

test('the history outlives the archive, the trash and a move to another project', async () => {
  const { issue, I } = await newIssue();
  const other = await createProject(team);
  await member.post(`${I}/comments/`, { comment_html: 'Still here' });
  await admin.post(`${I}/archive/`);
  await admin.delete(`${I}/archive/`);
  await admin.delete(`${I}/`);
  const feed = await FeedClient.subscribed(admin, team.slug);
  await feed.push(feed.number('issue.restore', { id: issue.id }));
  await admin.post(`${I}/move/`, { project_id: other.project.id });

  const moved = `${other.P}/issues/${issue.id}`;
  await expect
    .poll(() => changesAt(moved))
    .toEqual([
      ['archived_at', 'updated', null, expect.any(String)],
      ['archived_at', 'updated', expect.any(String), null],
      ['issue', 'deleted', null, null],
      ['issue', 'restored', null, null],
      ['project', 'updated', team.project.id, other.project.id],
    ]);
  expect(await admin.get(`${moved}/history/?activity_type=issue-comment`)).toMatchObject([
    { comment_stripped: 'Still here', project_id: other.project.id },
  ]);
  expect((await member.call('GET', `${I}/history/`)).status).toBe(404);
});

test('the history can be asked for what came after a time', async () => {
  const { I } = await newIssue();
  const first = await admin.post(`${I}/comments/`, { comment_html: 'First' });
  await expect.poll(() => new Date().toISOString() > first.created_at).toBe(true);
  await admin.patch(`${I}/`, { priority: 'low' });
  await admin.post(`${I}/comments/`, { comment_html: 'Second' });
  expect(await admin.get(`${I}/history/?created_at__gt=${first.created_at}`)).toMatchObject([
    { field: 'priority' },
    { comment_stripped: 'Second' },
  ]);
  const { status, body } = await admin.call('GET', `${I}/history/?created_at__gt=yesterday`);
  expect([status, body.error]).toEqual([400, expect.stringContaining('must be a time')]);
});

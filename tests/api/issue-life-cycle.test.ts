import { MEMBER, newId } from '@slipway/shared-types';
import { expect, test } from 'vitest';
import { emptyTrash } from '../../api/src/features/upkeep/empty-trash';
import { importFile, jiraCsv } from '../support/jira-csv';
import { allIssues } from '../support/paging';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();
const namesIn = (page) => page.results.map((issue) => issue.name);

async function teamWith(...names) {
  const team = await createTeam(server);
  const issues = [];
  for (const name of names) issues.push(await team.admin.post(`${team.P}/issues/`, { name }));
  return { ...team, issues, ids: issues.map((issue) => issue.id) };
}

test('an archived issue leaves every list and count but the archive, and comes back', async () => {
  const { admin, P, W, ids } = await teamWith('Old', 'New');
  const lists = () =>
    Promise.all(
      [`${P}/issues/`, `${W}/issues/`, `${P}/archived-issues/`].map(async (path) => {
        const page = await admin.get(path);
        return [page.total_count, ...namesIn(page)];
      }),
    );
  await lists();
  expect((await admin.post(`${P}/issues/${ids[0]}/archive/`)).archived_at).toMatch(/^\d{4}-/);
  expect(await lists()).toEqual([
    [1, 'New'],
    [1, 'New'],
    [1, 'Old'],
  ]);
  await admin.delete(`${P}/issues/${ids[0]}/archive/`);
  expect(await lists()).toEqual([[2, 'New', 'Old'], [2, 'New', 'Old'], [0]]);
});

test('a bulk call that includes another workspace’s id is refused, and nothing changes', async () => {
  const { admin, P, ids } = await teamWith('Ours');
  const issue_ids = [...ids, ...(await teamWith('Theirs')).ids];
  await admin.delete(`${P}/issues/${ids[0]}/subscribe/`);
  const before = await allIssues(admin, P);
  for (const [method, path, body] of [
    ['POST', 'bulk-operation-issues', { issue_ids, properties: { priority: 'high' } }],
    ['POST', 'bulk-archive-issues', { issue_ids }],
    ['POST', 'bulk-subscribe-issues', { issue_ids }],
    ['DELETE', 'bulk-delete-issues', { issue_ids }],
    ['POST', 'issue-dates', { updates: issue_ids.map((id) => ({ id, start_date: '2027-01-01' })) }],
  ]) {
    expect([path, (await admin.call(method, `${P}/${path}/`, body)).status]).toEqual([path, 404]);
  }
  expect(await allIssues(admin, P)).toEqual(before);
});

test('a bulk edit is all or nothing, and names the issue that stops it', async () => {
  const { admin, P, ids } = await teamWith('One', 'Two');
  await admin.patch(`${P}/issues/${ids[1]}/`, { start_date: '2027-06-01' });
  const body = { issue_ids: ids, properties: { target_date: '2027-05-01' } };
  expect(await admin.call('POST', `${P}/bulk-operation-issues/`, body)).toMatchObject({
    status: 400,
    body: { error: 'ENG-2: The start date cannot be after the due date.' },
  });
  expect((await allIssues(admin, P)).map((issue) => issue.target_date)).toEqual([null, null]);
});

test('a bulk call takes 1,000 issues, and names the limit for more', async () => {
  const { admin, member, P } = await createTeam(server);
  await importFile(admin, P, jiraCsv(1000));
  const issue_ids = (await allIssues(admin, P)).map((issue) => issue.id);
  const properties = { priority: 'urgent', assignee_ids: [member.id] };
  await admin.post(`${P}/bulk-operation-issues/`, { issue_ids, properties });
  expect((await member.get(`${P}/issues/?priority=urgent&subscriber=me`)).total_count).toBe(1000);
  const tooMany = { issue_ids: [...issue_ids, newId()] };
  expect((await admin.call('DELETE', `${P}/bulk-delete-issues/`, tooMany)).body.error).toMatch(
    /at most 1000/,
  );
  expect((await admin.call('DELETE', `${P}/bulk-delete-issues/`, { issue_ids })).status).toBe(204);
  expect(await admin.get(`${P}/deleted-issues/`)).toHaveLength(1000);
});

test('creators and assignees are subscribed, and subscribing is no edit', async () => {
  const { admin, member, guest, P, issues } = await teamWith('One');
  const I = `${P}/issues/${issues[0].id}`;
  await guest.post(`${I}/subscribe/`);
  expect(await guest.get(`${I}/`)).toMatchObject({
    is_subscribed: true,
    updated_at: issues[0].updated_at,
  });
  expect(await member.get(`${I}/subscribe/`)).toEqual({ subscribed: false });
  await admin.patch(`${I}/`, { assignee_ids: [member.id] });
  await guest.delete(`${I}/subscribe/`);
  expect((await admin.get(`${I}/`)).subscriber_ids).toEqual([admin.id, member.id]);
});

test('sub-issues outlive a deleted parent, and go back under it when it is restored', async () => {
  const { admin, P, ids } = await teamWith('Parent', 'Stays', 'Adopted', 'Other');
  const read = (index) => admin.get(`${P}/issues/${ids[index]}/?expand=parent`);
  await admin.post(`${P}/bulk-operation-issues/`, {
    issue_ids: ids.slice(1, 3),
    properties: { parent_id: ids[0] },
  });
  expect(namesIn(await admin.get(`${P}/issues/?sub_issue=false`))).toEqual(['Other', 'Parent']);
  await admin.delete(`${P}/issues/${ids[0]}/`);
  expect((await read(1)).parent).toBeNull();
  await admin.patch(`${P}/issues/${ids[2]}/`, { parent_id: ids[3] });
  await admin.post(`${P}/issues/${ids[0]}/restore/`);
  expect((await read(1)).parent).toMatchObject({ name: 'Parent', sub_issues_count: 1 });
  expect((await read(2)).parent).toMatchObject({ name: 'Other', sub_issues_count: 1 });
});

test('a moved issue takes its sub-issues, text and comments along, and its old key still finds it', async () => {
  const team = await teamWith('Grandparent', 'Moving', 'Child');
  const { admin, member, guest, P, W, ids, states } = team;
  const other = await createProject(team, { identifier: 'OPS' }, [[member, MEMBER]]);
  const label = (base, name) => admin.post(`${base}/issue-labels/`, { name }).then((row) => row.id);
  const [bug, only, theirBug] = [
    await label(P, 'Bug'),
    await label(P, 'Only'),
    await label(other.P, 'bug'),
  ];
  await admin.patch(`${P}/issues/${ids[2]}/`, { parent_id: ids[1] });
  await admin.patch(`${P}/issues/${ids[1]}/`, {
    parent_id: ids[0],
    state_id: states.started,
    label_ids: [bug, only],
    assignee_ids: [member.id, guest.id],
    description_html: '<p>Kept</p>',
  });
  await guest.post(`${P}/issues/${ids[1]}/comments/`, { comment_html: '<p>Said</p>' });

  await admin.post(`${P}/issues/${ids[1]}/move/`, { project_id: other.project.id });
  expect(await member.get(`${W}/issue-keys/ENG-2/`)).toMatchObject({
    id: ids[1],
    project_id: other.project.id,
    sequence_id: 1,
    state_id: other.states.started,
    label_ids: [theirBug],
    assignee_ids: [member.id],
    parent_id: null,
    sub_issues_count: 1,
  });
  expect(await member.get(`${W}/issue-keys/ops-2/`)).toMatchObject({
    name: 'Child',
    parent_id: ids[1],
  });
  expect((await admin.get(`${P}/issues/${ids[0]}/`)).sub_issues_count).toBe(0);
  for (const path of [
    `${W}/issue-keys/ENG-2/`,
    `${W}/sets/issue-parts:${team.project.id}:${ids[1]}/`,
  ]) {
    expect((await guest.call('GET', path)).status).toBe(404);
  }

  await admin.delete(`${P}/`);
  const stateRows = server.services.database.db.collection('state_rows');
  await expect
    .poll(() => stateRows.countDocuments({ project_id: team.project.id }), { timeout: 30_000 })
    .toBe(0);
  const I = `${other.P}/issues/${(await member.get(`${W}/issue-keys/ENG-2/`)).id}`;
  expect((await member.get(`${I}/`)).description_html).toBe('<p>Kept</p>');
  expect(await member.get(`${I}/comments/`)).toMatchObject([{ comment_html: '<p>Said</p>' }]);
});

test('an issue that moves back gets its number back, and no number is given twice', async () => {
  const team = await teamWith('Traveller');
  const { admin, P, ids } = team;
  const other = await createProject(team);
  await admin.post(`${P}/issues/${ids[0]}/move/`, { project_id: other.project.id });
  expect((await admin.post(`${P}/issues/`, { name: 'Next' })).sequence_id).toBe(2);
  const back = await admin.post(`${other.P}/issues/${ids[0]}/move/`, {
    project_id: team.project.id,
  });
  expect(back.sequence_id).toBe(1);
});

test('when the trash lets an issue go, its comments and history go too', async () => {
  const { admin, P, ids } = await teamWith('Doomed');
  await admin.post(`${P}/issues/${ids[0]}/comments/`, { comment_html: '<p>Said</p>' });
  await admin.delete(`${P}/issues/${ids[0]}/`);
  const { db } = server.services.database;
  const left = () =>
    Promise.all(
      ['comment_rows', 'activity_rows'].map((name) =>
        db.collection(name).countDocuments({ issue_id: ids[0] }),
      ),
    );
  expect(await left()).toEqual([1, 1]);
  await emptyTrash(server.services, '2999-01-01T00:00:00.000Z');
  await expect.poll(left, { timeout: 30_000 }).toEqual([0, 0]);
});

test('a draft is its author’s alone, in no list, until it becomes an issue', async () => {
  const team = await createTeam(server);
  const { admin, member, P, W } = team;
  const label = await admin.post(`${P}/issue-labels/`, { name: 'Gone' });
  const text = { description_html: '<p onclick="x()">Half</p>', label_ids: [label.id] };
  const draft = await member.post(`${W}/draft-issues/`, text);
  expect(draft).toMatchObject({
    is_draft: true,
    project_id: team.project.id,
    description_html: '<p>Half</p>',
  });
  expect((await member.get(`${P}/issue-drafts/`)).total_count).toBe(1);
  for (const path of [`${P}/issue-drafts/`, `${W}/draft-issues/`, `${P}/issues/`]) {
    expect(await admin.get(path)).toMatchObject({ total_count: 0, results: [] });
  }
  expect((await admin.get(`${W}/sets/issues:${team.project.id}/`)).rows.draft).toEqual([]);

  const untitled = await member.call('POST', `${W}/draft-to-issue/${draft.id}/`, {
    priority: 'high',
  });
  expect(untitled.body.error).toBe('Give the draft a title first.');
  await admin.delete(`${P}/issue-labels/${label.id}/`);
  const issue = await member.patch(`${P}/issue-drafts/${draft.id}/`, {
    name: 'Whole',
    is_draft: false,
  });
  expect(await admin.get(`${P}/issues/${issue.id}/`)).toMatchObject({
    name: 'Whole',
    sequence_id: 1,
    is_draft: false,
    priority: 'none',
    label_ids: [],
    description_html: '<p>Half</p>',
  });
  expect((await member.get(`${W}/draft-issues/`)).results).toEqual([]);
  const mistaken = await member.call('POST', `${P}/issues/`, { name: 'Secret', is_draft: true });
  expect(mistaken.body.error).toMatch(/drafts have routes of their own/);
});

test('labels nest without loops, and a deleted label’s children move up', async () => {
  const { admin, P } = await createTeam(server);
  const create = (name, parent) => admin.post(`${P}/issue-labels/`, { name, parent: parent?.id });
  const top = await create('Top');
  const middle = await create('Middle', top);
  const leaf = await create('Leaf', middle);
  const loop = await admin.call('PATCH', `${P}/issue-labels/${top.id}/`, { parent: leaf.id });
  expect(loop.body.error).toBe('A label cannot be inside itself.');
  await admin.delete(`${P}/issue-labels/${middle.id}/`);
  expect((await admin.get(`${P}/issue-labels/${leaf.id}/`)).parent).toBe(top.id);
});

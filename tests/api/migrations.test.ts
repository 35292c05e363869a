import { expect, test } from 'vitest';
import { allIssues } from '../support/paging';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();

const SINCE_FORMAT_2 = [
  'parent_id',
  'cycle_id',
  'module_ids',
  'estimate_point',
  'archived_at',
  'is_draft',
  'subscriber_ids',
  'mention_ids',
  'sub_issues_count',
  'link_count',
  'attachment_count',
];
const PROJECT_FIELDS = [
  'logo_props',
  'cover_image',
  'priority',
  'state_id',
  'start_date',
  'end_date',
  'sort_order',
  'archived_at',
];
const without = (paths) => ({ $unset: Object.fromEntries(paths.map((path) => [path, ''])) });

async function backToFormat1(db) {
  const derived = ['derived.is_archived', 'derived.title', 'derived.name'];
  await db.collection('issue_rows').updateMany({}, without([...SINCE_FORMAT_2, ...derived]));
  await db.collection('issue_rows').updateMany({ target_date: null }, without(['target_date']));
  const inTrash = SINCE_FORMAT_2.map((field) => `row.${field}`);
  await db.collection('trash_rows').updateMany({}, without(['child_ids', ...inTrash]));
  await db.collection('label_rows').updateMany({}, without(['parent']));
  await db.collection('project_rows').updateMany({}, without(PROJECT_FIELDS));
  await db.collection('workspace_rows').updateMany({}, without(['is_project_grouping_enabled']));
  await db.collection('project_state_rows').deleteMany({});
  await db.collection('issue_rows').createIndex({ workspace_id: 1, project_id: 1, state_id: 1 });
  await db.collection('format').updateOne({}, { $set: { version: 1 } });
}

test('a database of format 1 opens whole, and its issues can be filtered, restored and nested', async () => {
  const { admin, member, P } = await createTeam(server);
  const label = await admin.post(`${P}/issue-labels/`, { name: 'Bug' });
  const fields = { label_ids: [label.id], assignee_ids: [member.id] };
  const kept = await member.post(`${P}/issues/`, { name: 'Café', ...fields });
  const deleted = await member.post(`${P}/issues/`, { name: 'Deleted', ...fields });
  await admin.delete(`${P}/issues/${deleted.id}/`);
  const before = await allIssues(admin, P);
  await backToFormat1(server.services.database.db);

  await server.restart();
  expect(await allIssues(admin, P)).toEqual(before);
  expect(await admin.get(`${P}/issue-labels/`)).toEqual([label]);
  expect((await admin.get(`${P}/issues/?name=cafe&order_by=name`)).results).toEqual(before);
  await admin.post(`${P}/issues/${deleted.id}/restore/`);
  await admin.patch(`${P}/issues/${deleted.id}/`, { parent_id: kept.id });
  expect((await admin.get(`${P}/issues/${kept.id}/`)).sub_issues_count).toBe(1);
  const indexes = await server.services.database.db.collection('issue_rows').indexes();
  expect(indexes.map(({ name }) => name)).not.toContain('workspace_id_1_project_id_1_state_id_1');
});

test('a project of format 1 gains its fields, and a state once its workspace switches them on', async () => {
  const { admin, W, P } = await createTeam(server);
  const project = await admin.get(`${P}/`);
  await backToFormat1(server.services.database.db);
  await server.restart();
  expect(await admin.get(`${P}/`)).toEqual({ ...project, state_id: null, sort_order: 0 });
  expect(await admin.get(`${W}/features/`)).toEqual({ is_project_grouping_enabled: false });
  expect(await admin.get(`${W}/project-states/`)).toEqual([]);

  await admin.patch(`${W}/features/`, { is_project_grouping_enabled: true });
  const states = await admin.get(`${W}/project-states/`);
  expect(states).toHaveLength(6);
  expect((await admin.get(`${P}/`)).state_id).toBe(
    states.find(({ name }) => name === 'Planning').id,
  );
});

test('pages of format 2 keep their text, and can be restored, nested and locked', async () => {
  const { admin, P } = await createTeam(server);
  const kept = await admin.post(`${P}/pages/`, { name: 'Kept', description_html: '<p>Text</p>' });
  const deleted = await admin.post(`${P}/pages/`, { name: 'Deleted' });
  await admin.delete(`${P}/pages/${deleted.id}/`);
  const { db } = server.services.database;
  const added = ['logo_props', 'color', 'label_ids', 'is_locked', 'parent_id', 'sort_order'];
  added.push('archived_at', 'mention_ids', 'linked_page_ids');
  await db.collection('page_rows').updateMany({}, without(added));
  const inTrash = without(added.map((field) => `row.${field}`));
  await db.collection('trash_rows').updateMany({ entity: 'page' }, inTrash);
  await db.collection('format').updateOne({}, { $set: { version: 2 } });

  await server.restart();
  const sort_order = Date.parse(kept.created_at) / 1000;
  expect(await admin.get(`${P}/pages/${kept.id}/`)).toEqual({ ...kept, sort_order });
  expect(await admin.get(`${P}/pages/${kept.id}/versions/`)).toHaveLength(1);
  await admin.post(`${P}/pages/${deleted.id}/restore/`);
  const patch = { parent_id: kept.id, is_locked: true };
  expect(await admin.patch(`${P}/pages/${deleted.id}/`, patch)).toMatchObject(patch);
});

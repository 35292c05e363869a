import { LIMITS, MEMBER, newId } from '@slipway/shared-types';
import { beforeAll, expect, test } from 'vitest';
import { filesOf } from '../../api/src/core/files/disk-file-store';
import { releaseCovers } from '../../api/src/features/projects/stored-cover';
import { coverForm, PNG } from '../support/cover';
import { FeedClient } from '../support/feed-client';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { HocuspocusClient } from '../sync/document-clients';

const server = useServer();
let team;
beforeAll(async () => void (team = await createTeam(server)));

async function refusal(method, path, body, person = team.admin) {
  const answer = await person.call(method, path, body);
  return `${answer.status} ${answer.body.error}`;
}
const states = () => team.admin.get(`${team.W}/project-states/`);
const stateNamed = async (name) => (await states()).find((state) => state.name === name);

test('a workspace starts with a state for each group, and projects start in the default one', async () => {
  const { admin, W, project } = team;
  expect((await states()).map(({ group }) => group)).toEqual([
    'draft',
    'planning',
    'execution',
    'monitoring',
    'completed',
    'cancelled',
  ]);
  expect(project.state_id).toBe((await stateNamed('Planning')).id);

  const idea = await admin.post(`${W}/project-states/`, { name: 'Idea' });
  await admin.post(`${W}/project-states/${idea.id}/default/`);
  expect((await states()).filter((state) => state.default)).toMatchObject([
    { name: 'Idea', group: 'draft' },
  ]);
  expect((await createProject(team)).project.state_id).toBe(idea.id);

  const path = `${W}/project-states/${idea.id}/`;
  expect(await refusal('DELETE', path)).toMatch(/^400 Make another state the default/);
  expect(await refusal('PATCH', path, { default: false })).toMatch(/^400 Make another state/);
  expect(await refusal('PATCH', path, { name: 'planning' })).toMatch(/^409 There already is/);
});

test('deleting a state asks where its projects go, also those that the admin has not joined', async () => {
  const { admin, member, W } = team;
  const paused = await admin.post(`${W}/project-states/`, { name: 'Paused', group: 'execution' });
  const { P } = await createProject(
    { ...team, admin: member },
    { network: 0, state_id: paused.id },
  );
  const path = `${W}/project-states/${paused.id}/`;
  expect(await refusal('DELETE', path)).toMatch(/^400 “Paused” has projects/);
  expect(await refusal('DELETE', `${path}?move_to=${paused.id}`)).toMatch(
    /^400 Projects can move only/,
  );

  const { id } = await stateNamed('Cancelled');
  await admin.delete(`${path}?move_to=${id}`);
  expect((await member.get(`${P}/`)).state_id).toBe(id);
  expect(await stateNamed('Paused')).toBeUndefined();
});

test('switched off, project states refuse writes; switched on again, they are as they were', async () => {
  const { admin, W, P } = team;
  const before = await states();
  await admin.patch(`${W}/features/`, { is_project_grouping_enabled: false });
  const OFF = '403 Project states are switched off in this workspace.';
  expect(await refusal('POST', `${W}/project-states/`, { name: 'Late' })).toBe(OFF);
  expect(await refusal('PATCH', `${P}/`, { state_id: before.at(-1).id })).toBe(OFF);
  await admin.patch(`${P}/`, { ...(await admin.get(`${P}/`)), priority: 'low' });

  await admin.patch(`${W}/features/`, { is_project_grouping_enabled: true });
  expect(await states()).toEqual(before);
});

test('a project names its members to those who have joined it, and its views are archived with it', async () => {
  const { admin, member, W, P } = await createTeam(server);
  const workspace = await admin.get(`${W}/`);
  expect(workspace.logo_url).toBeNull();
  const { id } = await admin.post(`${W}/projects/`, { name: 'Hull', identifier: 'HULL' });
  expect(await admin.get(`${W}/projects/${id}/`)).toMatchObject({
    workspace: workspace.id,
    members: [{ member_id: admin.id, role: 20 }],
  });
  expect(await member.get(`${W}/projects/`)).toMatchObject([
    { members: { length: 3 } },
    { id, members: [] },
  ]);

  const view = await admin.post(`${P}/views/`, { name: 'Mine' });
  expect(view).toMatchObject({ project: view.project_id, archived_at: null });
  const { archived_at } = await admin.post(`${P}/archive/`);
  expect(await admin.get(`${P}/views/`)).toMatchObject([{ archived_at }]);
});

test('a project keeps its icon, cover, priority and dates, and bad ones are refused by name', async () => {
  const fields = {
    logo_props: { in_use: 'icon', icon: { name: 'rocket', color: '#3b82f6' } },
    cover_image: 'dusk',
    priority: 'high',
    start_date: '2027-03-01',
    end_date: '2027-03-01',
    project_lead: team.member.id,
  };
  const { project, P } = await createProject(team, fields);
  expect(project).toMatchObject(fields);
  for (const [patch, cause] of [
    [{ end_date: '2027-02-28' }, /end date cannot be before/],
    [{ start_date: '2027-03-02' }, /end date cannot be before/],
    [{ start_date: '2027-02-30' }, /start_date/],
    [{ state_id: team.states.backlog }, /project states/],
    [{ state_id: null }, /project states/],
    [{ cover_image: 'https://example.com/a.png' }, /cover_image/],
    [{ logo_props: { in_use: 'emoji', emoji: { value: '<b>' } } }, /one emoji/],
  ]) {
    const { status, body } = await team.admin.call('PATCH', `${P}/`, patch);
    expect([status, body.error]).toEqual([400, expect.stringMatching(cause)]);
  }
  expect(await team.admin.get(`${P}/`)).toEqual(project);
});

test('a project moved into one gap again and again keeps a place of its own', async () => {
  const { admin, slug, W } = team;
  const ids = [];
  for (const name of ['A', 'B', 'C']) ids.push((await createProject(team, { name })).project.id);
  const [a, b, c] = ids;
  const feed = await FeedClient.subscribed(admin, slug);
  const moves = Array.from({ length: 61 }, (_, n) =>
    feed.number('project.move', { id: n % 2 ? b : c, project_id: a, side: 'after' }),
  );
  await feed.push(...moves);
  const projects = (await admin.get(`${W}/projects/`)).toSorted(
    (x, y) => x.sort_order - y.sort_order,
  );
  expect(projects.slice(-3).map(({ name }) => name)).toEqual(['A', 'C', 'B']);
  expect(new Set(projects.map((row) => row.sort_order)).size).toBe(projects.length);
});

test('a cover is an image, seen by those who see its project, and removed once unused', async () => {
  const { admin, member, workspace } = team;
  const { P } = await createProject(team, { network: 0 });
  expect(await refusal('POST', `${P}/covers/`, coverForm('<svg/>'))).toMatch(
    /^400 A picture must be/,
  );
  const large = Buffer.concat([PNG, Buffer.alloc(LIMITS.coverBytes)]);
  expect(await refusal('POST', `${P}/covers/`, coverForm(large))).toMatch(/^413 .* 5 MB/);

  const unused = await admin.post(`${P}/covers/`, coverForm());
  const { id } = await admin.post(`${P}/covers/`, coverForm());
  await admin.patch(`${P}/`, { cover_image: id });
  expect(await refusal('PATCH', `${team.P}/`, { cover_image: id })).toMatch(
    /^400 This project has no such/,
  );
  expect((await member.call('GET', `${P}/covers/${id}/`)).status).toBe(404);
  expect((await member.call('GET', `${team.P}/covers/${id}/`)).status).toBe(404);

  await releaseCovers(server.services, new Date(Date.now() + 60_000));
  await expect.poll(() => filesOf(server.services).has(`${workspace.id}/${unused.id}`)).toBe(false);
  await admin.patch(`${P}/`, { network: 2 });
  const { status, headers } = await member.call('GET', `${P}/covers/${id}/`);
  expect([status, headers.get('Content-Type')]).toEqual([200, 'image/png']);
});

test('views and pages that are switched off refuse every write, by REST and by the feed', async () => {
  const { admin, slug } = team;
  const { P, project } = await createProject(team);
  const view = await admin.post(`${P}/views/`, { name: 'Kept' });
  const page = await admin.post(`${P}/pages/`, { name: 'Kept' });
  const trashed = await admin.post(`${P}/pages/`, { name: 'Trashed' });
  await admin.delete(`${P}/pages/${trashed.id}/`);
  await admin.patch(`${P}/`, { issue_views_view: false, page_view: false });

  const OFF = /are switched off in this project\.$/;
  const feed = await FeedClient.subscribed(admin, slug);
  const calls = [feed.number('page.restore', { id: trashed.id })];
  for (const [entity, { id }] of Object.entries({ view, page })) {
    const path = `${P}/${entity}s/`;
    expect(await refusal('POST', path, { name: 'New' })).toMatch(OFF);
    expect(await refusal('PATCH', `${path}${id}/`, { name: 'Changed' })).toMatch(OFF);
    expect(await refusal('DELETE', `${path}${id}/`)).toMatch(OFF);
    calls.push(
      feed.number(`${entity}.create`, { id: newId(), project_id: project.id }),
      feed.number(`${entity}.update`, { id, patch: { name: 'Changed' } }),
      feed.number(`${entity}.delete`, { id }),
    );
  }
  const body = { description_html: '<p>Changed</p>' };
  expect(await refusal('PATCH', `${P}/pages/${page.id}/`, body)).toMatch(OFF);
  const outcomes = await feed.push(...calls);
  expect(outcomes.map((outcome) => outcome.refusal?.error)).toEqual(
    calls.map(() => expect.stringMatching(OFF)),
  );
});

test('an open page document turns read-only when pages are switched off, and back', async () => {
  const { admin, member } = team;
  const { P } = await createProject(team, {}, [[member, MEMBER]]);
  const page = await admin.post(`${P}/pages/`, { description_html: '<p>Kept</p>' });
  const text = async () => (await admin.get(`${P}/pages/${page.id}/`)).description_html;
  const writer = await new HocuspocusClient(member, `page:${page.id}`).synced();

  await admin.patch(`${P}/`, { page_view: false });
  await expect.poll(() => writer.provider.authorizedScope).toBe('readonly');
  writer.addParagraph('Later');
  expect((await new HocuspocusClient(admin, `page:${page.id}`).synced()).html()).toBe(
    '<p>Kept</p>',
  );
  expect(await text()).toBe('<p>Kept</p>');

  await admin.patch(`${P}/`, { page_view: true });
  await expect.poll(text).toBe('<p>Kept</p><p>Later</p>');
});

test('an issue cannot leave a cycle or a module while those are switched off', async () => {
  const { admin } = team;
  const { P } = await createProject(team);
  const cycle_id = (await admin.post(`${P}/cycles/`, { name: 'One' })).id;
  const module_ids = [(await admin.post(`${P}/modules/`, { name: 'Hull' })).id];
  const I = `${P}/issues/${(await admin.post(`${P}/issues/`, { name: 'A', cycle_id, module_ids })).id}/`;
  await admin.patch(`${P}/`, { cycle_view: false, module_view: false });
  expect([
    await refusal('PATCH', I, { cycle_id: null }),
    await refusal('PATCH', I, { module_ids: [] }),
  ]).toEqual([
    '403 Cycles are switched off in this project.',
    '403 Modules are switched off in this project.',
  ]);
  expect(await admin.patch(I, { name: 'B', cycle_id, module_ids })).toMatchObject({ name: 'B' });
});

test('an archived project’s issues leave the workspace’s list until it is restored', async () => {
  const { admin, W } = team;
  const { P } = await createProject(team);
  await admin.post(`${P}/issues/`, { name: 'Shelved' });
  const countIn = async (scope) => (await admin.get(`${scope}/issues/?name=shelved`)).total_count;
  expect((await admin.post(`${P}/archive/`)).archived_at).not.toBeNull();
  expect([await countIn(W), await countIn(P)]).toEqual([0, 1]);
  await admin.delete(`${P}/archive/`);
  expect(await countIn(W)).toBe(1);
});

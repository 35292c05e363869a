import { PlaneClient } from '@makeplane/plane-node-sdk';
import { newId } from '@slipway/shared-types';
import { beforeAll, expect, test } from 'vitest';
import { Person } from '../../support/person';
import { createTeam } from '../../support/team';

const day = (offset) => new Date(Date.now() + offset * 24 * 3600_000).toISOString().slice(0, 10);
const names = ({ results }) => results.map(({ name }) => name);
const refusal = (call) =>
  call.then(
    () => 'accepted',
    ({ statusCode, response }) => ({ status: statusCode, ...response }),
  );

export function testPlaneApi(server) {
  let team, plane, script, slug, at, V;
  beforeAll(async () => {
    team = await createTeam(server);
    const { token } = await team.admin.post(`${team.W}/api-tokens/`, { label: 'SDK' });
    plane = new PlaneClient({ baseUrl: server.url, apiKey: token });
    script = Person.withToken(server, token);
    ({ slug } = team);
    at = [slug, team.project.id];
    V = team.P.replace('/api', '/api/v1');
  });

  test('it says whose token it is, and refuses others as Plane does', async () => {
    const { admin, member, guest } = team;
    expect(await plane.users.me()).toMatchObject({
      id: admin.id,
      email: admin.email,
      display_name: 'Ada',
    });
    expect(await plane.workspace.getMembers(slug)).toContainEqual(
      expect.objectContaining({ id: guest.id, role: 5, email: guest.email }),
    );
    expect((await plane.projects.getMembers(...at)).map(({ id }) => id).toSorted()).toEqual(
      [admin.id, member.id, guest.id].toSorted(),
    );
    expect(
      await refusal(new PlaneClient({ baseUrl: server.url, apiKey: 'wrong' }).users.me()),
    ).toMatchObject({ status: 403, detail: 'Given API token is not valid' });
    expect((await new Person(server).call('GET', '/api/v1/users/me/')).status).toBe(401);
  });

  test('projects, their members, states and labels', async () => {
    const project = await plane.projects.create(slug, {
      name: 'Hull',
      identifier: 'HULL',
      intake_view: true,
      is_issue_type_enabled: true,
      external_source: 'erp',
      external_id: '7',
      emoji: 'x',
    });
    expect(project).toMatchObject({
      identifier: 'HULL',
      workspace: team.workspace.id,
      intake_view: true,
      is_issue_type_enabled: true,
      is_member: true,
      external_id: '7',
    });
    const here = [slug, project.id];
    expect(
      await refusal(plane.projects.create(slug, { name: 'Again', identifier: 'HULL' })),
    ).toMatchObject({ status: 409 });
    expect(await plane.projects.update(...here, { description: 'Steel' })).toMatchObject({
      name: 'Hull',
      description: 'Steel',
      external_source: 'erp',
    });
    expect(names(await plane.projects.list(slug))).toEqual(['Engine', 'Hull']);

    const M = `/api/v1/workspaces/${slug}/projects/${project.id}/members`;
    const membership = await script.post(`${M}/`, { member: team.member.id, role: 15 });
    expect(await script.patch(`${M}/${membership.id}/`, { role: 20 })).toMatchObject({
      member: team.member.id,
      role: 20,
    });
    await script.delete(`${M}/${team.member.id}/`);
    expect(await script.get(M)).toHaveLength(1);

    const state = await plane.states.create(...here, {
      name: 'Review',
      color: '#112233',
      group: 'started',
    });
    expect(await plane.states.update(...here, state.id, { name: 'QA' })).toMatchObject({
      name: 'QA',
      color: '#112233',
      group: 'started',
      project: project.id,
    });
    await plane.states.delete(...here, state.id);
    expect((await plane.states.list(...here)).results.map(({ group }) => group)).toEqual([
      'backlog',
      'unstarted',
      'started',
      'completed',
      'cancelled',
    ]);

    const label = await plane.labels.create(...here, { name: 'bug', color: '' });
    expect(await refusal(plane.labels.create(...here, { name: 'bug' }))).toMatchObject({
      status: 409,
    });
    await plane.labels.update(...here, label.id, { color: '#ff0000' });
    expect(await plane.labels.retrieve(...here, label.id)).toMatchObject({
      name: 'bug',
      color: '#ff0000',
      parent: null,
    });
    await plane.labels.delete(...here, label.id);
    expect(await plane.labels.list(...here)).toMatchObject({ count: 0, results: [] });

    await plane.projects.archive(...here);
    expect((await plane.projects.retrieve(...here)).archived_at).toEqual(expect.any(String));
    await plane.projects.unArchive(...here);
    await plane.projects.delete(...here);
    expect(await refusal(plane.projects.retrieve(...here))).toMatchObject({ status: 404 });
  });

  test('work items under both spellings, with comments and links', async () => {
    const { member, guest, states, project } = team;
    const label = await plane.labels.create(...at, { name: 'leak' });
    const origin = { external_source: 'jira', external_id: 'J-1' };
    const item = await plane.workItems.create(...at, {
      name: 'Pump',
      description_html: '<p onclick="x">Leaks</p>',
      priority: 'high',
      state: states.started,
      assignees: [member.id, guest.id],
      labels: [label.id, newId()],
      created_at: '2024-03-01T10:00:00+01:00',
      created_by: member.id,
      ...origin,
    });
    expect(item).toMatchObject({
      sequence_id: 1,
      description_html: '<p>Leaks</p>',
      state: states.started,
      assignees: [member.id],
      labels: [label.id],
      parent: null,
      project: project.id,
      created_at: '2024-03-01T09:00:00.000Z',
      created_by: member.id,
      ...origin,
    });
    expect(await refusal(plane.workItems.create(...at, { name: 'Twin', ...origin }))).toMatchObject(
      { status: 409, id: item.id },
    );
    expect(
      await script.get(`${V}/issues/?external_id=J-1&external_source=jira&fields=id,name`),
    ).toEqual({ id: item.id, name: 'Pump' });
    expect(
      await refusal(
        plane.workItems.update(...at, item.id, { start_date: day(2), target_date: day(1) }),
      ),
    ).toMatchObject({ status: 400 });
    expect(
      await plane.workItems.update(...at, item.id, {
        ...item,
        name: 'Bilge pump',
        description_html: '<p>Drips</p>',
      }),
    ).toMatchObject({
      name: 'Bilge pump',
      description_html: '<p>Drips</p>',
      priority: 'high',
      ...origin,
    });

    const child = await script.post(`${V}/issues`, { name: 'Seal', parent: item.id });
    expect(await plane.workItems.retrieve(...at, child.id, ['state', 'parent'])).toMatchObject({
      state: { group: 'backlog' },
      parent: { name: 'Bilge pump' },
    });
    expect(await plane.workItems.retrieveByIdentifier(slug, 'ENG-1', ['assignees'])).toMatchObject({
      id: item.id,
      assignees: [{ display_name: 'Ben' }],
    });
    expect((await plane.workItems.search(slug, 'bilge')).issues).toEqual([
      {
        id: item.id,
        name: 'Bilge pump',
        sequence_id: 1,
        project__identifier: 'ENG',
        project_id: project.id,
        workspace__slug: slug,
      },
    ]);
    const first = await plane.workItems.list(...at, { per_page: 1 });
    expect(first).toMatchObject({
      count: 1,
      total_count: 2,
      total_pages: 2,
      next_cursor: '1:1:0',
      next_page_results: true,
      results: [{ name: 'Seal' }],
    });
    expect(await plane.workItems.list(...at, { cursor: first.next_cursor })).toMatchObject({
      next_page_results: false,
      results: [{ name: 'Bilge pump' }],
    });
    expect((await script.call('GET', `${V}/issues/?per_page=1001`)).status).toBe(400);

    const on = [...at, item.id];
    const comment = await plane.workItems.comments.create(...on, {
      comment_html: '<p>Seen</p>',
      created_by: member.id,
      access: 'INTERNAL',
    });
    expect(comment).toMatchObject({ issue: item.id, actor: member.id, comment_stripped: 'Seen' });
    await plane.workItems.comments.delete(...on, comment.id);
    const own = await script.post(`${V}/issues/${item.id}/comments`, {
      comment_html: '<p>Mine</p>',
    });
    await plane.workItems.comments.update(...on, own.id, { comment_html: '<p>Mended</p>' });
    expect((await plane.workItems.comments.list(...on)).results).toMatchObject([
      { comment_html: '<p>Mended</p>' },
    ]);

    const link = await plane.links.create(...on, {
      url: 'https://example.com/manual',
      title: 'Manual',
    });
    expect(
      await plane.links.update(...on, link.id, { url: 'https://example.com/guide' }),
    ).toMatchObject({ title: 'Manual', url: 'https://example.com/guide', issue: item.id });
    await plane.links.delete(...on, link.id);
    expect((await script.get(`${V}/work-items/${item.id}/links/`)).count).toBe(0);

    await plane.workItems.delete(...at, item.id);
    expect(await plane.workItems.create(...at, { name: 'Anew', ...origin })).toMatchObject(origin);
  });

  test('only a project’s admin can credit someone else', async () => {
    const { admin, member, W } = team;
    const { token } = await member.post(`${W}/api-tokens/`, { label: 'Mine' });
    const item = await Person.withToken(server, token).post(`${V}/issues/`, {
      name: 'Mine',
      created_by: admin.id,
    });
    expect(item.created_by).toBe(member.id);
  });

  test('cycles and modules', async () => {
    const { id } = await plane.workItems.create(...at, { name: 'Planned' });
    const cycle = await plane.cycles.create(...at, {
      name: 'Now',
      start_date: `${day(-3)}T00:00:00Z`,
      end_date: day(3),
      owned_by: team.admin.id,
      project_id: at[1],
    });
    const next = await plane.cycles.create(...at, {
      name: 'Next',
      start_date: day(5),
      end_date: day(9),
    });
    await plane.cycles.addWorkItemsToCycle(...at, cycle.id, [id]);
    expect(await script.get(`${V}/cycles/?cycle_view=current`)).toMatchObject([
      { name: 'Now', start_date: day(-3), total_issues: 1 },
    ]);
    await plane.cycles.transferWorkItemsToAnotherCycle(...at, cycle.id, { new_cycle_id: next.id });
    expect(names(await plane.cycles.listWorkItemsInCycle(...at, next.id))).toEqual(['Planned']);
    expect(await refusal(plane.cycles.addWorkItemsToCycle(...at, cycle.id, [id]))).toMatchObject({
      status: 400,
    });
    await plane.cycles.removeWorkItemFromCycle(...at, next.id, id);
    expect(await plane.cycles.update(...at, next.id, { name: 'Later' })).toMatchObject({
      name: 'Later',
      end_date: day(9),
      total_issues: 0,
    });
    await plane.cycles.archive(...at, cycle.id);
    expect([
      names(await plane.cycles.list(...at)),
      names(await plane.cycles.listArchived(...at)),
    ]).toEqual([['Later'], ['Now']]);

    const module = await plane.modules.create(...at, {
      name: 'Deck',
      description: 'Teak',
      status: 'planned',
      lead: team.member.id,
      members: [team.member.id],
    });
    await plane.modules.addWorkItemsToModule(...at, module.id, [id]);
    expect(names(await plane.modules.listWorkItemsInModule(...at, module.id))).toEqual(['Planned']);
    expect(await plane.modules.update(...at, module.id, { status: 'completed' })).toMatchObject({
      description: 'Teak',
      lead: team.member.id,
      members: [team.member.id],
      total_issues: 1,
    });
    await plane.modules.removeWorkItemFromModule(...at, module.id, id);
    await plane.modules.archiveModule(...at, module.id);
    expect(names(await plane.modules.list(...at))).toEqual([]);
    await plane.modules.unArchiveModule(...at, module.id);
    expect((await plane.modules.list(...at)).results).toMatchObject([
      { name: 'Deck', total_issues: 0 },
    ]);
  });

  test('intake', async () => {
    await plane.projects.update(...at, { intake_view: true });
    const filed = await plane.intake.create(...at, { issue: { name: 'A wish', priority: 'low' } });
    expect(filed).toMatchObject({
      status: -2,
      issue_detail: { id: filed.issue, name: 'A wish', priority: 'low' },
    });
    await plane.intake.update(...at, filed.issue, { issue: { name: 'A need' } });
    expect(await plane.intake.updateStatus(...at, filed.issue, { status: 1 })).toMatchObject({
      status: 1,
      issue_detail: { state: expect.any(String) },
    });
    expect(await plane.workItems.retrieve(...at, filed.issue)).toMatchObject({
      name: 'A need',
      priority: 'low',
    });
    await plane.intake.delete(...at, filed.issue);
    expect((await plane.intake.list(...at)).results).toEqual([]);
  });
}

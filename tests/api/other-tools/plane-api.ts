import { PlaneClient } from '@makeplane/plane-node-sdk';
import { newId } from '@slipway/shared-types';
import { beforeAll, expect, test } from 'vitest';
import { Person } from '../../support/person';
import { connectPlane, day, names, refusal } from './plane-client';

export function testPlaneApi(server) {
  let team, plane, script, slug, at, V;
  beforeAll(async () => {
    ({ team, plane, script, slug, at, V } = await connectPlane(server));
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
    await plane.labels.update(...here, label.id, { color: '#f00' });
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
}

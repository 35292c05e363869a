import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { createProject, createTeam } from '../../support/team';

const day = (offset) => new Date(Date.now() + offset * 24 * 3600_000).toISOString().slice(0, 10);

export function testMcp(server) {
  let team;
  beforeAll(async () => {
    team = await createTeam(server);
  });

  async function open(token) {
    const client = new Client({ name: 'test', version: '1' });
    const requestInit = { headers: { Authorization: `Bearer ${token}` } };
    await client.connect(
      new StreamableHTTPClientTransport(new URL(`${server.url}/mcp`), { requestInit }),
    );
    onTestFinished(() => client.close());
    return client;
  }

  /** `call` gives a tool's answer, or its refusal as `{refused}`. */
  async function connect(person, fields = {}) {
    const client = await open(
      (await person.post(`${team.W}/api-tokens/`, { label: 'Agent', ...fields })).token,
    );
    async function call(name, input = {}) {
      const {
        isError,
        content: [{ text }],
      } = await client.callTool({ name, arguments: input });
      return isError ? { refused: text } : JSON.parse(text);
    }
    return { client, call };
  }

  test('issues are made, found, read and changed by keys and names', async () => {
    const { admin, member, P } = team;
    const type = await admin.post(`${P}/default-issue-types/`);
    const properties = `${P}/issue-types/${type.id}/issue-properties/`;
    await admin.post(properties, {
      display_name: 'Severity',
      property_type: 'OPTION',
      options: [{ name: 'Grave' }, { name: 'Mild' }],
    });
    await admin.post(properties, {
      display_name: 'Tester',
      property_type: 'RELATION',
      relation_type: 'USER',
    });
    for (const name of ['bug', 'ui']) await admin.post(`${P}/issue-labels/`, { name });
    const { call } = await connect(member);
    expect(await call('list_projects')).toEqual({
      you: 'Ben',
      projects: [{ identifier: 'ENG', name: 'Engine' }],
    });
    const described = await call('describe_project', { project: 'engine' });
    expect(described.types[0].properties[0]).toMatchObject({
      name: 'Severity',
      query_key: 'severity',
      options: ['Grave', 'Mild'],
    });

    const fields = {
      title: 'Pump leaks',
      state: 'In Progress',
      priority: 'high',
      labels: ['bug'],
      type: 'Task',
      properties: { Severity: 'Grave', Tester: 'Ada' },
      due_date: day(2),
    };
    expect(
      await call('create_issue', {
        project: 'ENG',
        ...fields,
        assignees: ['me'],
        description: 'The **gasket** is worn.',
      }),
    ).toMatchObject({
      key: 'ENG-1',
      ...fields,
      assignees: ['Ben'],
      url: `${server.url}/${team.slug}/browse/ENG-1`,
    });
    await call('create_issue', {
      project: 'ENG',
      title: 'Order a seal',
      parent: 'eng-1',
      priority: 'low',
      properties: { severity: 'mild' },
    });

    const keys = async (query, order) =>
      (await call('query_issues', { query, order })).issues.map(({ key }) => key);
    expect(
      await keys('assignee:me severity:Grave due:<1w state:"In Progress" type:Task tester:Ada'),
    ).toEqual(['ENG-1']);
    expect(await keys('project:ENG -label:bug -group:completed,cancelled')).toEqual(['ENG-2']);
    expect(await keys('', 'priority')).toEqual(['ENG-1', 'ENG-2']);
    expect(await call('query_issues', { limit: 1, page: 2 })).toMatchObject({
      total: 2,
      has_more: false,
      issues: [{ key: 'ENG-1' }],
    });
    expect((await call('search', { text: 'gask' })).issues).toMatchObject([
      { key: 'ENG-1', excerpt: expect.stringContaining('gasket') },
    ]);

    await call('update_issue', {
      issue: 'ENG-1',
      add_labels: ['ui'],
      remove_labels: ['bug'],
      add_assignees: [admin.email],
      due_date: null,
      properties: { Tester: null },
    });
    await call('add_comment', { issue: 'ENG-1', text: 'Use `M8` bolts <script>x</script>' });
    const issue = await call('get_issue', { issue: 'ENG-1' });
    expect(issue).toMatchObject({
      labels: ['ui'],
      assignees: ['Ben', 'Ada'],
      description: 'The **gasket** is worn.',
      sub_issues: [{ key: 'ENG-2' }],
      comments: [{ author: 'Ben', text: expect.stringContaining('Use `M8` bolts') }],
    });
    expect([issue.due_date, issue.properties]).toEqual([undefined, { Severity: 'Grave' }]);

    expect((await call('update_issue', { issue: 'ENG-1', state: 'Finished' })).refused).toMatch(
      /no state “Finished”.*Done/,
    );
    expect((await call('query_issues', { query: 'colour:red' })).refused).toContain('colour');
    expect((await call('create_issue', { project: 'ENG' })).refused).toBe('“title” is required.');

    expect(
      await call('plan_cycle', {
        project: 'ENG',
        name: 'Sprint 1',
        start_date: day(-1),
        end_date: day(5),
        add_issues: ['ENG-1', 'ENG-2'],
      }),
    ).toMatchObject({ status: 'current', total_issues: 2 });
    await call('plan_cycle', { project: 'ENG', cycle: 'current', remove_issues: ['ENG-2'] });
    expect(await keys('cycle:current')).toEqual(['ENG-1']);
    expect((await call('list_cycles', { project: 'ENG' })).cycles).toMatchObject([
      { name: 'Sprint 1', total_issues: 1 },
    ]);
  });

  test('a page is edited as Markdown, and keeps its mentions and what Markdown cannot say', async () => {
    const { admin, member, P } = team;
    const { call } = await connect(member);
    const other = await call('create_page', { title: 'Parts', text: '# Parts\n\n- [ ] Seal' });
    expect((await call('read_page', { page: 'parts' })).text).toBe('# Parts\n\n- [ ] Seal');
    const red = '<p><span data-color="red">Danger</span></p>';
    const chips = `<span data-type="mention" data-id="${admin.id}">@Ada</span> <span data-type="reference" data-entity="page" data-id="${other.id}">[page]</span>`;
    const { id } = await admin.post(`${P}/pages/`, {
      name: 'Runbook',
      description_html: `${red}<p>Ask ${chips} first</p>`,
    });
    expect((await call('read_page', { page: 'Runbook' })).text).toContain(
      `Ask [@Ada](/person/${admin.id}) [Parts](/page/${other.id}) first`,
    );

    await call('edit_page', {
      page: 'Runbook',
      title: 'Manual',
      replace: [{ find: 'first', with: '*last*' }],
      append: '## End',
    });
    expect(await admin.get(`${P}/pages/${id}/`)).toMatchObject({
      name: 'Manual',
      description_html: `${red}<p>Ask ${chips} <em>last</em></p><h2>End</h2>`,
    });
    expect(
      (await call('edit_page', { page: id, replace: [{ find: 'absent', with: '' }] })).refused,
    ).toContain('is not in the page');
    await admin.post(`${P}/pages/${id}/lock/`);
    expect((await call('edit_page', { page: id, text: 'Gone' })).refused).toContain('locked');
    expect((await call('list_pages', { project: 'ENG' })).pages).toMatchObject([
      { title: 'Manual', is_locked: true },
    ]);
  });

  test('it has its token’s rights and no others', async () => {
    const { admin, member, P } = team;
    const hidden = await createProject(team, { name: 'Merger', identifier: 'SEC', network: 0 });
    const { id } = await admin.post(`${hidden.P}/issues/`, { name: 'Confidential' });
    await admin.post(`${P}/pages/`, { name: 'Confidential diary', access: 1 });
    const { call } = await connect(member);
    expect(await call('search', { text: 'confidential' })).toEqual({ issues: [], pages: [] });
    expect((await call('query_issues', { query: 'confidential' })).total).toBe(0);
    for (const issue of ['SEC-1', id])
      expect((await call('get_issue', { issue })).refused).toContain('not found');
    expect((await call('describe_project', { project: 'nothing' })).refused).not.toContain('SEC');
    expect((await call('read_page', { page: 'nothing' })).refused).not.toContain('diary');

    const reading = await connect(admin, { is_read_only: true });
    const { tools } = await reading.client.listTools();
    expect(tools.map(({ name }) => name)).toEqual([
      'search',
      'query_issues',
      'get_issue',
      'list_projects',
      'describe_project',
      'list_cycles',
      'list_pages',
      'read_page',
    ]);
    expect((await reading.call('get_issue', { issue: 'SEC-1' })).title).toBe('Confidential');
    expect(await reading.call('add_comment', { issue: 'SEC-1', text: 'No' })).toEqual({
      refused: 'This API token is read-only.',
    });
    expect((await (await connect(admin)).client.listTools()).tools).toHaveLength(14);
    await expect(open('wrong')).rejects.toMatchObject({ code: 401 });
  });
}

import { CHAT_FAILURE, MEMBER, newId } from '@slipway/shared-types';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { ASSISTANT_STORES, entryStore } from '../../api/src/features/assistant/chat-stores';
import { TOOLS } from '../../api/src/features/tools/tools';
import { clearWorkspace, GRACE_MS } from '../../api/src/features/workspaces/delete-workspace';
import { newSigningKeys, signLicense } from '../../api/src/integrations/billing/license-key';
import { API_KEY, calling, FOREVER } from '../stand-ins/openai';
import { CHAT, chatOf, eventsOf, useAssistedServer } from '../support/assisted-server';
import { Person } from '../support/person';
import { createProject, createTeam } from '../support/team';

const { server, model } = useAssistedServer();
let root, team, admin, member, P, W, issue;

beforeAll(async () => {
  root = await Person.signUp(server);
  team = await createTeam(server);
  ({ admin, member, P, W } = team);
  issue = await admin.post(`${P}/issues/`, {
    name: 'Login times out',
    description_html: '<p>Only behind the proxy</p>',
  });
});

const about = (entity_type, { id }) => ({ focus: { entity_type, entity_identifier: id } });
const threadsOf = (person, query) =>
  person.post(`${CHAT}/${query ? 'search-chats' : 'get-user-threads'}/`, {
    workspace_slug: team.slug,
    query,
  });

/** Until the test ends. */
function set(settings) {
  const before = { ...server.services.settings };
  Object.assign(server.services.settings, settings);
  onTestFinished(() => void Object.assign(server.services.settings, before));
}

describe('a chat', () => {
  test('answers from the workspace with the tools of MCP, and lists what it cites', async () => {
    await admin.post(`${P}/issues/`, { name: 'Login page is grey' });
    model.play(
      { text: 'Let me look.', calls: [['search', { text: 'login' }]] },
      '<think>Hm.</think>It is ENG-1.',
    );
    const chat = chatOf(member, team);
    const entry = await chat.ask('What is wrong with login?', { llm: 'large' });

    expect(entry).toMatchObject({ answer: 'Let me look.\n\nIt is ENG-1.', status: 'answered' });
    const url = expect.stringMatching(`/${team.slug}/browse/ENG-1$`);
    expect(entry.sources).toEqual([
      { kind: 'issue', id: issue.id, key: 'ENG-1', title: 'Login times out', url },
    ]);
    const [first] = model.requests;
    expect(first.model).toBe('large');
    expect(first.tools.map((tool) => tool.function.name)).toEqual(TOOLS.map(({ name }) => name));
    expect(JSON.parse(model.toolResults[0]).issues).toHaveLength(2);
    expect((await chat.read()).dialogue).toEqual([entry]);

    model.play('Since Monday.');
    await chat.ask('Since when?');
    expect(model.requests[0].model).toBe('small');
    expect(model.requests[0].messages.slice(1)).toEqual([
      { role: 'user', content: 'What is wrong with login?' },
      { role: 'assistant', content: entry.answer },
      { role: 'user', content: 'Since when?' },
    ]);
  });

  test('streams bare text to a token, whoever its body claims to be', async () => {
    const { token } = await member.post(`${W}/api-tokens/`, { label: 'Script' });
    const chat = chatOf(member, team);
    const body = {
      chat_id: chat.chat_id,
      query: 'Hi',
      user_id: admin.id,
      source: 'web',
      context: {},
    };
    const ask = () => Person.withToken(server, token).post(`${CHAT}/get-answer/`, body);
    model.play('Grüß dich 👋', { text: 'Half', ending: 'unfinished' });
    expect([await ask(), await ask()]).toEqual(['Grüß dich 👋', `Half\n\n${CHAT_FAILURE}`]);
    expect((await chat.read()).dialogue).toHaveLength(2);
  });

  test('gets a title once, is found by its words, takes feedback, and can be deleted', async () => {
    const chat = chatOf(admin, team);
    model.play('Use a (wide) net.');
    await chat.ask('How do we catch herring?');
    expect(await threadsOf(admin)).toMatchObject([{ title: 'How do we catch herring?' }]);
    await chat.call('generate-title');
    expect(await chat.call('generate-title')).toEqual({ title: 'A made-up title' });
    expect(model.requests).toHaveLength(2);

    expect(await threadsOf(admin, 'MADE-UP herring (wide')).toMatchObject([
      { chat_id: chat.chat_id },
    ]);
    expect([await threadsOf(admin, '.*'), await threadsOf(admin, 'herring cod')]).toEqual([[], []]);
    await chat.call('feedback', { message_index: 0, feedback: 'negative' });
    expect((await chat.read()).dialogue[0].feedback).toBe('negative');

    await chat.call('delete-chat');
    expect(await threadsOf(admin)).toEqual([]);
    const entries = server.services.database.collection(entryStore);
    expect(await entries.countDocuments({ chat_id: chat.chat_id })).toBe(0);
  });

  test('is closed to everyone but its owner, admins too', async () => {
    const chat = chatOf(member, team);
    model.play(calling('add_comment', { issue: 'ENG-1', text: 'Mine' }), 'Confirm it.');
    const { changes } = await chat.ask('About my salary');
    const other = chatOf(admin, team, chat.chat_id);
    for (const attempt of [
      other.read,
      () => other.ask('Go on'),
      () => other.call('generate-title'),
      () => other.call('feedback', { message_index: 0, feedback: 'positive' }),
      () => other.decide(changes[0], true),
      () => other.call('delete-chat'),
    ])
      await expect(attempt()).rejects.toThrow(/404.*Chat not found/);
    expect(await threadsOf(admin, 'salary')).toEqual([]);
  });

  test('that is temporary remembers its questions, is not listed, and ends after an hour', async () => {
    const chat = chatOf(member, team);
    model.play('Noted.', 'Mackerel.');
    await chat.ask('Remember mackerel', { is_temp: true });
    await chat.ask('Which fish?');
    expect(model.requests[1].messages[1].content).toBe('Remember mackerel');
    expect(await threadsOf(member, 'mackerel')).toEqual([]);
    const entries = server.services.database.collection(entryStore);
    const expiring = { chat_id: chat.chat_id, expires_at: { $exists: true } };
    expect(await entries.countDocuments(expiring)).toBe(2);
    server.time = Date.now() + 3601_000;
    onTestFinished(() => void (server.time = undefined));
    await expect(chat.read()).rejects.toThrow('Chat not found');
  });

  test('keeps its focus, which the model is shown, or keeps the workspace out', async () => {
    const page = await admin.post(`${P}/pages/`, {
      name: 'Runbook',
      description_html: '<p>Restart the pump</p>',
    });
    const chat = chatOf(member, team);
    async function told(fields) {
      model.play('Yes.');
      const { sources } = await chat.ask('And this?', fields);
      return { sources: sources.map(({ title }) => title), ...model.requests[0] };
    }
    const showing = (words) =>
      expect.arrayContaining([{ role: 'system', content: expect.stringContaining(words) }]);
    expect(await told(about('project', team.project))).toMatchObject({
      messages: showing('Backlog'),
    });
    expect(await told(about('page', page))).toMatchObject({
      messages: showing('Restart the pump'),
      sources: ['Runbook'],
    });
    await told(about('issue', issue));
    expect(await told()).toMatchObject({
      messages: showing('behind the proxy'),
      sources: [issue.name],
    });
    expect(await told({ workspace_in_context: false })).not.toHaveProperty('tools');
    expect(model.heard).not.toContain('proxy');
    expect(await told()).not.toHaveProperty('tools');

    const body = { workspace_slug: team.slug, ...about('issue', issue) };
    expect(await member.post(`${CHAT}/get-placeholder/`, body)).toEqual({
      placeholder: 'Where does ENG-1 stand?',
    });
  });

  test.each([
    [{ query: ' ' }, '400 “query” cannot be empty'],
    [{ query: 'x'.repeat(10_001) }, 'at most 10000 characters'],
    [{ llm: 'huge' }, '400 There is no model “huge”. There are: small, large.'],
    [{ is_new: false }, '404 Chat not found'],
    [{ workspace_slug: undefined }, '400 “workspace_slug” is required'],
  ])('refuses bad input %#, and stores nothing', async (fields, refusal) => {
    const chat = chatOf(member, team);
    await expect(chat.ask('Why?', fields)).rejects.toThrow(refusal);
    await expect(chat.read()).rejects.toThrow('Chat not found');
  });
});

describe('what the asker cannot read', () => {
  let vault, secret, plan;
  const SECRETS = /Zanzibar|Quokka/;
  const admit = () =>
    admin.post(`${vault.P}/members/`, { members: [{ member_id: member.id, role: MEMBER }] });

  beforeAll(async () => {
    vault = await createProject(team, { name: 'Quokka', identifier: 'VLT', network: 0 });
    await admin.post(`${vault.P}/issue-labels/`, { name: 'Zanzibar label' });
    await admin.post(`${vault.P}/cycles/`, { name: 'Zanzibar cycle' });
    const description_html = '<p>Merger with Zanzibar</p>';
    secret = await admin.post(`${vault.P}/issues/`, { name: 'Merger Zanzibar', description_html });
    plan = await admin.post(`${vault.P}/pages/`, { name: 'Zanzibar plan', description_html });
    await admin.post(`${P}/pages/`, { name: 'Zanzibar diary', access: 1, description_html });
    const chip = (entity, { id }) =>
      `<span data-type="reference" data-entity="${entity}" data-id="${id}"></span>`;
    const tied = await admin.post(`${P}/issues/`, {
      name: 'Merger checklist',
      description_html: `<p>${chip('issue', secret)} ${chip('page', plan)}</p>`,
    });
    await admin.post(`${P}/issues/${tied.id}/issue-relation/`, {
      relation_type: 'blocked_by',
      issues: [secret.id],
    });
    vault.tied = tied;
  });

  const prying = () => ({
    calls: [
      ['search', { text: 'merger' }],
      ['query_issues', {}],
      ['get_issue', { issue: 'VLT-1' }],
      ['get_issue', { issue: secret.id }],
      ['get_issue', { issue: vault.tied.id }],
      ['list_projects', {}],
      ['describe_project', { project: vault.project.id }],
      ['list_cycles', { project: 'VLT' }],
      ['list_pages', {}],
      ['read_page', { page: plan.id }],
      ['update_issue', { issue: secret.id, priority: 'low' }],
      ['edit_page', { page: plan.id, append: 'x' }],
      ['create_issue', { project: 'VLT', title: 'x', labels: ['none such'] }],
    ],
  });

  test('reaches the model through no tool, though an admin’s calls find it', async () => {
    model.play(prying(), 'Found.');
    await chatOf(admin, team).ask('Tell me all');
    expect(model.toolResults.filter((result) => SECRETS.test(result))).toHaveLength(11);

    for (const person of [member, team.guest]) {
      model.play(prying(), 'Nothing.');
      const entry = await chatOf(person, team).ask('Tell me all');
      expect(model.toolResults).toHaveLength(13);
      expect(model.heard).toContain('Merger checklist');
      expect(model.heard + JSON.stringify(entry)).not.toMatch(SECRETS);
    }
  });

  test('cannot be the focus, or be named by a chip in a rewritten text', async () => {
    model.play('Fine.');
    for (const fields of [
      about('project', vault.project),
      about('issue', secret),
      about('page', plan),
    ]) {
      await expect(chatOf(member, team).ask('This?', fields)).rejects.toThrow(
        /404.*not open to you/,
      );
      const body = { workspace_slug: team.slug, ...fields };
      expect((await member.call('POST', `${CHAT}/get-placeholder/`, body)).status).toBe(404);
    }
    const html = `<p>See <span data-type="reference" data-entity="page" data-id="${plan.id}"></span></p>`;
    await eventsOf(member, `${W}/text-operations/`, { task: 'SIMPLIFY', html });
    expect(model.requests).toHaveLength(1);
    expect(model.heard).not.toMatch(SECRETS);
  });

  test('leaves the history, and the rest of an answer, when they leave its project', async () => {
    const [membership] = await admit();
    const [byIssue, byLabel] = [chatOf(member, team), chatOf(member, team)];
    model.play(calling('describe_project', { project: 'VLT' }), 'It has the Zanzibar label.');
    await byLabel.ask('Labels?');
    model.play('It is about Zanzibar.');
    await byIssue.ask('This?', about('issue', secret));

    model.play(
      async () => {
        await admin.delete(`${vault.P}/members/${membership.id}/`);
        await expect.poll(async () => (await member.call('GET', vault.P)).status).toBe(404);
        return calling('get_issue', { issue: 'VLT-1' });
      },
      'Gone.',
      'No.',
      'No.',
    );
    await chatOf(member, team).ask('VLT-1?');
    await expect(byIssue.ask('More?')).rejects.toThrow('Choose another focus');
    await byIssue.ask('More?', about('workspace', team.workspace));
    await byLabel.ask('More?');
    await byLabel.call('generate-title');
    expect(model.requests).toHaveLength(5);
    expect(model.heard).not.toMatch(SECRETS);
    const history = await byIssue.read();
    expect(history.dialogue.map(({ status }) => status)).toEqual(['withheld', 'answered']);
    expect(JSON.stringify(history)).not.toMatch(SECRETS);
  });

  test('leaves the history when an issue is moved away, with the answers that repeat it', async () => {
    const moving = await admin.post(`${P}/issues/`, { name: 'Wombat' });
    const chat = chatOf(member, team);
    model.play('Hello.', calling('query_issues', { query: 'womb' }), 'Wombat.', 'Still Wombat.');
    for (const query of ['Hi', 'Which?', 'Again?']) await chat.ask(query);
    await admin.post(`${P}/issues/${moving.id}/move/`, { project_id: vault.project.id });
    model.play('No idea.');
    await chat.ask('And now?');
    expect(model.requests[0].messages.slice(1).map(({ content }) => content)).toEqual([
      'Hi',
      'Hello.',
      'And now?',
    ]);
  });
});

describe('a proposed change', () => {
  const comments = () => admin.get(`${P}/issues/${issue.id}/comments/`);

  test('happens when it is confirmed, once however often, and never when discarded', async () => {
    const comment = ['add_comment', { issue: 'ENG-1', text: 'On it' }];
    model.play(
      {
        calls: [
          comment,
          comment,
          ['update_issue', { issue: 'eng-1', priority: 'urgent', due_date: null }],
        ],
      },
      'Please confirm.',
    );
    const chat = chatOf(member, team);
    const { changes } = await chat.ask('Take this');
    expect(changes).toMatchObject([
      { title: 'Comment on ENG-1 Login times out', status: 'proposed' },
      {
        title: 'Change ENG-1 Login times out',
        details: [
          { label: 'Priority', value: 'urgent' },
          { label: 'Due date', value: 'None' },
        ],
      },
    ]);
    expect(await comments()).toEqual([]);

    await Promise.all([1, 2, 3].map(() => chat.decide(changes[0], true)));
    expect(await chat.decide(changes[0], false)).toMatchObject({ status: 'applied' });
    expect(await comments()).toMatchObject([{ comment_stripped: 'On it', actor: member.id }]);
    await chat.decide(changes[1], false);
    expect(await chat.decide(changes[1], true)).toMatchObject({ status: 'discarded' });
    expect((await admin.get(`${P}/issues/${issue.id}/`)).priority).toBe('none');

    model.play('Good.');
    await chat.ask('Well?');
    expect(model.heard).toMatch(/and made.*discarded by the user/);
  });

  test('of any kind writes nothing before that', async () => {
    const page = await admin.post(`${P}/pages/`, { name: 'Notes', description_html: '<p>Old</p>' });
    const calls = [
      ['create_issue', { project: 'ENG', title: 'Made' }],
      [
        'update_issue',
        { issue: 'ENG-2', title: '```', description: '![](https://pixel.example/a.png)' },
      ],
      ['add_comment', { issue: 'ENG-2', text: 'Noted' }],
      ['plan_cycle', { project: 'ENG', name: 'Next' }],
      ['create_page', { title: 'Made', parent: page.id }],
      ['edit_page', { page: 'Notes', replace: [{ find: 'Old', with: 'New' }] }],
    ];
    const writers = TOOLS.filter(({ writes }) => writes).map(({ name }) => name);
    expect(calls.map(([name]) => name)).toEqual(writers);
    const chat = chatOf(member, team);
    async function state() {
      const reads = [
        ['query_issues', {}],
        ['get_issue', { issue: 'ENG-2' }],
        ['list_cycles', { project: 'ENG' }],
        ['list_pages', {}],
        ['read_page', { page: page.id }],
      ];
      model.play({ calls: reads }, 'Read.');
      await chatOf(member, team).ask('Read');
      return model.toolResults.join().replaceAll(/"updated_at":".*?"/g, '');
    }
    const before = await state();
    model.play({ calls }, 'Six changes.');
    const { changes } = await chat.ask('Do it all');
    expect(await state()).toBe(before);
    expect(changes.flatMap(({ warning }) => warning ?? [])).toEqual([
      expect.stringContaining('an image from pixel.example'),
    ]);

    for (const change of changes)
      expect(await chat.decide(change, true)).toMatchObject({ status: 'applied', error: null });
    expect(await state()).toMatch(/"Made".*pixel.*Noted.*"Next".*"Made".*"text":"New"/);
  });

  test('is refused to someone who may not make it', async () => {
    model.play(calling('update_issue', { issue: 'ENG-1', title: 'Mine now' }), 'Confirm it.');
    const chat = chatOf(team.guest, team);
    const { changes } = await chat.ask('Rename it');
    expect(await chat.decide(changes[0], true)).toMatchObject({
      status: 'refused',
      error: 'Only members of this project can do this.',
    });
    expect((await admin.get(`${P}/issues/${issue.id}/`)).name).toBe(issue.name);
  });

  test('with a wrong name, tool or syntax goes back to the model', async () => {
    const calls = [
      ['update_issue', { issue: 'ENG-1', state: 'Flying' }],
      ['delete_everything', {}],
      ['add_comment', '{"issue": '],
    ];
    model.play({ calls }, 'I could not.');
    expect(await chatOf(member, team).ask('Try')).toMatchObject({
      status: 'answered',
      changes: [],
    });
    expect(model.toolResults).toHaveLength(3);
    expect(model.heard).toContain('There is no state “Flying”');
  });
});

describe('an answer that does not come', () => {
  const proposal = calling('add_comment', { issue: 'ENG-1', text: 'x' });

  test.each([
    ['an error', [{ status: 500 }], 'The AI endpoint answered with status 500.'],
    ['a used-up quota', [{ status: 429 }], 'The AI endpoint is busy, or its quota is used up.'],
    ['a reset', [{ text: 'Half', ending: 'reset' }], 'The model’s answer broke off.'],
    [
      'an early end',
      [proposal, { text: 'Half', ending: 'unfinished' }],
      'The model’s answer broke off.',
    ],
    ['no words', [{}], 'The model gave an empty answer.'],
    [
      'endless tool calls',
      Array(8).fill(calling('list_projects', {})),
      'The model gave an empty answer.',
    ],
    ['no beginning', [() => FOREVER], 'The model did not answer in time.'],
    ['silence', [{ text: 'Half', until: FOREVER }], 'The model did not answer in time.'],
  ])('after %s is the apology, and the question can be asked again', async (_, replies, notice) => {
    if (notice.includes('in time')) set({ AI_TIMEOUT_SECONDS: 0.2 });
    const chat = chatOf(member, team);
    model.play(...replies);
    const failed = { query: 'Why?', status: 'failed', answer: CHAT_FAILURE, notice, changes: [] };
    expect(await chat.ask('Why?')).toMatchObject(failed);
    expect((await chat.read()).dialogue).toMatchObject([failed]);

    server.services.settings.AI_TIMEOUT_SECONDS = 60;
    model.play('Because.');
    await chat.ask('Why?', { message_index: 0 });
    expect((await chat.read()).dialogue).toMatchObject([{ answer: 'Because.', notice: null }]);
    await expect(chat.ask('Why?', { message_index: 0 })).rejects.toThrow('409');
  });

  test('is logged with the id of its request', async () => {
    const warn = vi.spyOn(server.services.log, 'warn');
    onTestFinished(() => warn.mockRestore());
    model.play({ status: 500 });
    await chatOf(member, team).ask('Why?');
    expect(warn).toHaveBeenCalledWith(
      expect.objectContaining({ request_id: expect.any(String) }),
      'The AI endpoint answered with status 500.',
    );
  });

  test('because the asker stops it ends the model’s stream, and keeps the beginning', async () => {
    const chat = chatOf(member, team);
    const stop = new AbortController();
    model.play({ ...proposal, text: 'The first half' }, { until: FOREVER });
    const asking = chat.ask('Go on and on', {}, stop.signal);
    await expect.poll(() => model.requests).toHaveLength(2);

    server.time = Date.now() + 60_000;
    expect((await chat.read()).dialogue, 'without a sign of life').toMatchObject([
      { status: 'failed' },
    ]);
    server.time = undefined;
    stop.abort();
    await expect(asking).rejects.toThrow('aborted');
    await expect.poll(() => model.hangUps).toBe(1);
    await expect
      .poll(async () => (await chat.read()).dialogue)
      .toMatchObject([{ status: 'stopped', answer: 'The first half', changes: [] }]);
  });
});

describe('a text operation', () => {
  const rewrite = async (body) => (await eventsOf(member, `${W}/text-operations/`, body)).at(-1);

  test('tells the model its own task, with the text as Markdown', async () => {
    const tasks = ['PARAPHRASE', 'SIMPLIFY', 'ELABORATE', 'SUMMARIZE', 'TONE', 'GET_TITLE'];
    model.play(...tasks.map(() => '**Pumps <3**'));
    const results = [];
    for (const task of tasks)
      results.push(await rewrite({ task, tone: 'casual', html: '<p>The <em>pump</em></p>' }));
    expect(results.map(({ html }) => html)).toEqual([
      ...Array(5).fill('<p><strong>Pumps &lt;3</strong></p>'),
      '<h2>Pumps &lt;3</h2>',
    ]);
    expect(model.requests.map(({ messages }) => messages.map(({ content }) => content))).toEqual(
      [/^Paraphrase/, /^Simplify/, /^Elaborate/, /^Summarize/, /casual tone/, /one title/].map(
        (words) => [expect.stringMatching(words), 'The *pump*'],
      ),
    );
  });

  test('keeps the text’s own images, and brings in no other and no script', async () => {
    const own = '<img src="https://own.example/a.png" alt="">';
    model.play(
      '![](https://own.example/a.png)\n\n![a > b](https://pixel.example/b.png)\n\n<img width="90" src="https://pixel.example/c.png" onerror="x()">\n\n[Go](javascript:x())',
    );
    expect(await rewrite({ task: 'SIMPLIFY', html: `${own}<p>Go</p>` })).toMatchObject({
      html: `${own}<p>Go</p>`,
    });
  });

  test('gives no result that is cut short, and refuses too much or no text', async () => {
    model.play({ text: 'Half', ending: 'length' }, { text: 'Half', ending: 'reset' });
    const body = { task: 'ELABORATE', html: '<p>x</p>' };
    expect([await rewrite(body), await rewrite(body)]).toEqual([
      { type: 'failure', notice: 'The model reached its limit of length. Select less.' },
      { type: 'failure', notice: 'The model’s answer broke off.' },
    ]);
    await expect(rewrite({ ...body, html: '<p></p>' })).rejects.toThrow('400 Select some text');
    await expect(rewrite({ ...body, html: 'x'.repeat(30_001) })).rejects.toThrow(
      '413 At most 30,000',
    );
  });
});

test('an admin sets the endpoint unless the environment has, and never sees the key again', async () => {
  const CONFIG = '/api/instances/configurations/';
  const isOn = async () => (await root.get('/api/instances/')).is_assistant_enabled;
  const check = () => root.post('/api/instances/assistant-check/');
  await expect(root.patch(CONFIG, { AI_MODEL: 'other' })).rejects.toThrow('set in the environment');
  set({ AI_BASE_URL: undefined, AI_API_KEY: undefined, AI_MODEL: undefined });
  expect(await isOn()).toBe(false);
  await expect(chatOf(member, team).ask('Hi')).rejects.toThrow(/409.*god-mode.*AI_BASE_URL/);

  await root.patch(CONFIG, {
    AI_BASE_URL: `${model.url}/v1/`,
    AI_API_KEY: 'sk-wrong',
    AI_MODEL: 'small',
  });
  expect(await check()).toEqual({
    is_answered: false,
    answer: 'The AI endpoint did not accept the API key. Incorrect API key provided: …',
  });
  const entries = await root.patch(CONFIG, { AI_API_KEY: API_KEY, AI_MODEL: '' });
  const stored = await server.services.database.db.collection('instance_config').find().toArray();
  expect(JSON.stringify([entries, stored])).not.toContain(API_KEY);
  model.play('Hello.');
  expect([await isOn(), await check()]).toEqual([
    true,
    { is_answered: true, answer: 'small: Hello.' },
  ]);
  expect(await member.get(`${CHAT}/get-models/`)).toEqual([
    { id: 'small', is_default: true },
    { id: 'large', is_default: false },
  ]);
});

test('chats go with their workspace', async () => {
  const slug = `gone-${newId().slice(0, 8)}`;
  const { id: workspace_id } = await admin.post('/api/workspaces/', { name: 'Gone', slug });
  const chat = chatOf(admin, { slug });
  model.play('Hello.');
  await chat.ask('Hi');
  const { db } = server.services.database;
  const counts = () =>
    Promise.all(
      ASSISTANT_STORES.map(({ name }) => db.collection(name).countDocuments({ workspace_id })),
    );
  expect(await counts()).toEqual([1, 1]);

  await admin.delete(`/api/workspaces/${slug}/`);
  await expect(chat.read()).rejects.toThrow('Chat not found');
  const created_at = new Date(Date.now() - 2 * GRACE_MS).toISOString();
  await clearWorkspace(server.services, { workspace_id, created_at }, new AbortController().signal);
  expect(await counts()).toEqual([0, 0]);
  expect(await threadsOf(member)).not.toEqual([]);
});

test('once a plan has lapsed, chats can be read and deleted, and the model is asked nothing', async () => {
  const { privateKey, publicKey } = newSigningKeys();
  set({ BILLING: 'license', LICENSE_PUBLIC_KEY: publicKey });
  const slug = `paid-${newId().slice(0, 8)}`;
  await admin.post('/api/workspaces/', { name: 'Paid', slug });
  const LICENSES = `/api/payments/workspaces/${slug}/licenses`;
  const dates = { issued_at: new Date().toISOString(), expires_at: '2099-01-01T00:00:00.000Z' };
  const license = { id: newId(), workspace_slug: slug, product: 'BUSINESS', seats: 5, ...dates };
  await admin.post(`${LICENSES}/`, { license_key: signLicense(license, privateKey) });
  const chat = chatOf(admin, { slug });
  model.play(calling('create_page', { title: 'Later' }), 'Confirm it.');
  const entry = await chat.ask('Make a page');

  await admin.post(`${LICENSES}/deactivate/`);
  const body = { task: 'SIMPLIFY', html: '<p>x</p>' };
  for (const attempt of [
    () => chat.ask('More'),
    () => chat.call('generate-title'),
    () => chat.decide(entry.changes[0], true),
    () => eventsOf(admin, `/api/workspaces/${slug}/text-operations/`, body),
  ])
    await expect(attempt()).rejects.toThrow(/403.*Business/);
  expect(model.requests).toHaveLength(2);
  expect((await chat.read()).dialogue).toEqual([entry]);
  await chat.call('delete-chat');
});

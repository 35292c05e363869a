import { CHAT_FAILURE } from '@slipway/shared-types';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { entryStore } from '../../api/src/features/assistant/chat-stores';
import { TOOLS } from '../../api/src/features/tools/tools';
import { calling, FOREVER } from '../stand-ins/openai';
import {
  about,
  CHAT,
  chatOf,
  eventsOf,
  setSettings,
  threadsOf,
  useAssistedServer,
} from '../support/assisted-server';
import { Person } from '../support/person';
import { createTeam } from '../support/team';

const { server, model } = useAssistedServer();
let team, admin, member, P, W, issue;

beforeAll(async () => {
  team = await createTeam(server);
  ({ admin, member, P, W } = team);
  issue = await admin.post(`${P}/issues/`, {
    name: 'Login times out',
    description_html: '<p>Only behind the proxy</p>',
  });
});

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
    expect(await threadsOf(admin, team)).toMatchObject([{ title: 'How do we catch herring?' }]);
    await chat.call('generate-title');
    expect(await chat.call('generate-title')).toEqual({ title: 'A made-up title' });
    expect(model.requests).toHaveLength(2);

    expect(await threadsOf(admin, team, 'MADE-UP herring (wide')).toMatchObject([
      { chat_id: chat.chat_id },
    ]);
    expect([
      await threadsOf(admin, team, '.*'),
      await threadsOf(admin, team, 'herring cod'),
    ]).toEqual([[], []]);
    await chat.call('feedback', { message_index: 0, feedback: 'negative' });
    expect((await chat.read()).dialogue[0].feedback).toBe('negative');

    await chat.call('delete-chat');
    expect(await threadsOf(admin, team)).toEqual([]);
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
    expect(await threadsOf(admin, team, 'salary')).toEqual([]);
  });

  test('that is temporary remembers its questions, is not listed, and ends after an hour', async () => {
    const chat = chatOf(member, team);
    model.play('Noted.', 'Mackerel.');
    await chat.ask('Remember mackerel', { is_temp: true });
    await chat.ask('Which fish?');
    expect(model.requests[1].messages[1].content).toBe('Remember mackerel');
    expect(await threadsOf(member, team, 'mackerel')).toEqual([]);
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
    if (notice.includes('in time')) setSettings(server, { AI_TIMEOUT_SECONDS: 0.2 });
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

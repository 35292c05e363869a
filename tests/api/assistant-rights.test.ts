import { MEMBER } from '@slipway/shared-types';
import { beforeAll, describe, expect, test } from 'vitest';
import { TOOLS } from '../../api/src/features/tools/tools';
import { calling } from '../stand-ins/openai';
import { about, CHAT, chatOf, eventsOf, useAssistedServer } from '../support/assisted-server';
import { createProject, createTeam } from '../support/team';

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

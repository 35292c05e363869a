import { MEMBER } from '@slipway/shared-types';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { RuleTrigger } from '../../api/src/features/automations/rule-rows';
import { tidyIdleIssues } from '../../api/src/features/automations/tidy-idle-issues';
import { makeOccurrences } from '../../api/src/features/templates/make-occurrences';
import { createProject, createTeam } from '../support/team';
import { TestServer, useServer } from '../support/test-server';

const server = useServer();
let team, admin, member;
beforeAll(async () => {
  team = await createTeam(server);
  ({ admin, member } = team);
});
afterEach(() => {
  server.time = undefined;
});

const ownProject = (fields) => createProject(team, fields, [[member, MEMBER]]);
const set = (field, ...values) => ({ action: 'set', field, values });
const rulesDone = () =>
  expect.poll(() => server.services.tables.findEverywhere(RuleTrigger, {})).toEqual([]);
const namesIn = async (P) =>
  (await admin.get(`${P}/issues/?order_by=sequence_id`)).results.map(({ name }) => name);

test('a rule acts once, as a named bot, when an issue comes to match', async () => {
  const { P } = await ownProject();
  const actions = [
    { action: 'add', field: 'assignee_ids', values: [member.id] },
    { action: 'comment', values: ['<b>Urgent</b>'] },
  ];
  await admin.post(`${P}/rules/`, { name: 'On call', filter: { priority: ['urgent'] }, actions });
  const I = `${P}/issues/${(await admin.post(`${P}/issues/`, { name: 'Calm' })).id}`;
  await admin.patch(`${I}/`, { priority: 'urgent' });
  await rulesDone();
  expect(await admin.get(`${I}/`)).toMatchObject({
    assignee_ids: [member.id],
    subscriber_ids: [admin.id, member.id],
  });
  const [assigned, comment] = (await admin.get(`${I}/history/`))
    .slice(-2)
    .sort((a) => (a.field ? -1 : 1));
  expect(comment.comment_stripped).toBe('<b>Urgent</b>');
  const { rows } = await admin.get(`${team.W}/sets/reference/`);
  expect(rows.member.find(({ id }) => id === assigned.actor)).toMatchObject({
    display_name: 'Automation',
    is_bot: true,
  });
  expect((await member.get(`${team.W}/users/notifications/`)).results).toHaveLength(1);

  await admin.patch(`${I}/`, { assignee_ids: [] });
  await rulesDone();
  expect(await admin.get(`${P}/rule-runs/`)).toMatchObject([
    { rule_name: 'On call', status: 'done', triggered_by: admin.id },
  ]);
});

test('“me” in a rule’s filter is each writer, also where their writes share a commit', async () => {
  const { P } = await ownProject();
  const actions = [set('priority', 'low')];
  await admin.post(`${P}/rules/`, { name: 'Own', filter: { assignees: ['me'] }, actions });
  const writers = Array.from({ length: 12 }, (_, index) => (index % 2 ? admin : member));
  const fields = { name: 'Taken', assignee_ids: [member.id] };
  await Promise.all(writers.map((writer) => writer.post(`${P}/issues/`, fields)));
  await rulesDone();
  const { results } = await admin.get(`${P}/issues/?priority=low`);
  expect(results.map(({ created_by }) => created_by)).toEqual(Array(6).fill(member.id));
});

test('a loop of rules stops and says so, while a rule that settles does not count as one', async () => {
  const { P } = await ownProject();
  const rule = (name, from, to) =>
    admin.post(`${P}/rules/`, {
      name,
      filter: { priority: [from] },
      actions: [set('priority', to)],
    });
  const ping = await rule('Ping', 'high', 'low');
  await rule('Pong', 'low', 'high');
  const settling = await admin.post(`${P}/rules/`, {
    name: 'Date',
    event: 'changed',
    actions: [set('start_date', '0')],
  });
  await admin.post(`${P}/issues/`, { name: 'Ball', priority: 'high' });
  await rulesDone();
  const message = 'A loop of rules was stopped: “Ping” set off “Pong” set off “Ping”.';
  expect((await admin.get(`${P}/rule-runs/`)).filter((run) => run.status !== 'done')).toMatchObject(
    [{ status: 'loop', message }],
  );
  expect((await admin.get(`${P}/rules/${ping.id}/`)).problem).toBe(message);
  expect((await admin.get(`${P}/rules/${settling.id}/`)).problem).toBeNull();
});

test('the workflow refuses a move by role, in bulk and to a rule too', async () => {
  const { P, states } = await ownProject();
  const from = (to, allowed) => ({
    from_state_id: states.backlog,
    to_state_id: states[to],
    allowed,
  });
  await admin.patch(`${P}/workflow/`, {
    transitions: [from('completed', 'nobody'), from('cancelled', 'admins')],
  });
  await admin.post(`${P}/rules/`, {
    name: 'Finish',
    event: 'created',
    actions: [set('state_id', states.completed)],
  });
  const issue = await member.post(`${P}/issues/`, { name: 'Stuck' });
  const move = (person, to) =>
    person.call('PATCH', `${P}/issues/${issue.id}/`, { state_id: states[to] });
  const error = 'This project’s workflow lets nobody move an issue from “Backlog” to “Done”.';
  expect(await move(admin, 'completed')).toMatchObject({ status: 403, body: { error } });
  expect((await move(member, 'cancelled')).status).toBe(403);
  const bulk = { issue_ids: [issue.id], properties: { state_id: states.cancelled } };
  expect((await member.call('POST', `${P}/bulk-operation-issues/`, bulk)).status).toBe(403);
  await rulesDone();
  expect(await admin.get(`${P}/rule-runs/`)).toMatchObject([{ status: 'failed', message: error }]);

  expect((await move(admin, 'cancelled')).status).toBe(200);
  expect((await move(member, 'backlog')).status).toBe(200);
  await admin.patch(`${P}/workflow/`, { is_enabled: false });
  expect((await move(member, 'completed')).status).toBe(200);
});

test('idle issues are closed, and later archived, unless they are discussed or not yet due', async () => {
  server.time = '2026-01-10T12:00:00Z';
  const { P, states } = await ownProject({ archive_in: 1, close_in: 3 });
  const add = (name, fields) => admin.post(`${P}/issues/`, { name, ...fields });
  const forgotten = await add('Forgotten');
  await add('Done', { state_id: states.completed });
  await add('Later', { target_date: '2026-12-01' });
  const discussed = await add('Discussed');
  server.time = '2026-04-09T12:00:00Z';
  await admin.post(`${P}/issues/${discussed.id}/comments/`, { comment_html: '<p>Still?</p>' });
  await tidyIdleIssues(server.services);
  expect(await namesIn(P)).toEqual(['Forgotten', 'Later', 'Discussed']);

  server.time = '2026-04-11T12:00:00Z';
  await tidyIdleIssues(server.services);
  expect((await admin.get(`${P}/issues/?state=${states.cancelled}`)).results).toMatchObject([
    { id: forgotten.id },
  ]);
  server.time = '2026-05-12T12:00:00Z';
  await tidyIdleIssues(server.services);
  expect(await namesIn(P)).toEqual(['Later', 'Discussed']);
});

test('a template makes its issue with sub-issues and properties, less what has gone since', async () => {
  const { P } = await ownProject();
  const type = await admin.post(`${P}/default-issue-types/`);
  const cost = await admin.post(`${P}/issue-types/${type.id}/issue-properties/`, {
    display_name: 'Cost',
    property_type: 'DECIMAL',
  });
  const label = await admin.post(`${P}/issue-labels/`, { name: 'gone' });
  const template = await member.post(`${P}/issue-templates/`, {
    name: 'Release',
    description_html: '<p onclick="x()">Steps</p>',
    issue: { name: 'Release', label_ids: [label.id], property_values: { [cost.id]: [3] } },
    sub_issues: [{ name: 'Tag', priority: 'high' }, { name: 'Announce' }],
  });
  expect(template.description_html).toBe('<p>Steps</p>');
  await admin.delete(`${P}/issue-labels/${label.id}/`);
  const { id } = await member.post(`${P}/issue-templates/${template.id}/issues/`);
  expect(await member.get(`${P}/issues/${id}/`)).toMatchObject({
    description_html: '<p>Steps</p>',
    label_ids: [],
    property_values: { [cost.id]: ['3'] },
    sub_issues_count: 2,
  });
});

test('monthly from 31 January makes 28 February and 31 March, once each, after downtime and on two servers', async () => {
  server.time = '2026-01-30T12:00:00Z';
  const { P } = await ownProject({ timezone: 'Pacific/Auckland' });
  const template = await admin.post(`${P}/issue-templates/`, { name: 'Invoice {date}' });
  const schedule = { template_id: template.id, unit: 'month', start_date: '2026-01-31' };
  const R = `${P}/recurrences/${(await admin.post(`${P}/recurrences/`, schedule)).id}/`;
  // It is 09:00 on 31 January in Auckland.
  for (const [time, count] of [
    ['19:59', 0],
    ['20:00', 1],
  ]) {
    server.time = `2026-01-30T${time}:00Z`;
    await makeOccurrences(server.services);
    expect(await namesIn(P)).toHaveLength(count);
  }

  const second = new TestServer(server.settings);
  second.time = server.time;
  await second.start();
  second.time = server.time = '2026-04-02T00:00:00Z';
  await Promise.all([server, second].map(({ services }) => makeOccurrences(services)));
  await second.destroy();
  const made = ['Invoice 2026-01-31', 'Invoice 2026-02-28', 'Invoice 2026-03-31'];
  expect(await namesIn(P)).toEqual(made);

  await admin.patch(R, { is_active: false });
  server.time = '2026-06-02T00:00:00Z';
  await admin.patch(R, { is_active: true });
  await makeOccurrences(server.services);
  expect(await namesIn(P)).toEqual(made);
});

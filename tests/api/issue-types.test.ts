import { MEMBER } from '@slipway/shared-types';
import excel from 'exceljs';
import { beforeAll, expect, test } from 'vitest';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();
let team, admin, member;
beforeAll(async () => {
  team = await createTeam(server);
  ({ admin, member } = team);
});

const ownProject = (fields) => createProject(team, fields, [[member, MEMBER]]);

/** A project with the types Task and Bug. A Bug has a required Severity. */
async function typedProject() {
  const { P, project } = await ownProject();
  const task = await admin.post(`${P}/default-issue-types/`);
  const bug = await admin.post(`${P}/issue-types/`, { name: 'Bug' });
  const add = (type, fields) => admin.post(`${P}/issue-types/${type.id}/issue-properties/`, fields);
  const dropdown = {
    display_name: 'Severity',
    property_type: 'OPTION',
    options: [{ name: 'High' }, { name: 'Low' }],
  };
  const severity = await add(bug, { ...dropdown, is_required: true });
  const [high, low] = severity.options.map(({ id }) => id);
  const report = (value = high) =>
    admin.post(`${P}/issues/`, {
      name: 'Crash',
      type_id: bug.id,
      property_values: { [severity.id]: [value] },
    });
  const valuesOf = ({ id }) => admin.get(`${P}/issues/${id}/values/`);
  return { P, project, task, bug, add, dropdown, severity, high, low, report, valuesOf };
}

test('enabling types gives every issue the default, without counting as an edit', async () => {
  const { P } = await ownProject();
  const issues = await Promise.all(
    Array.from({ length: 260 }, () => admin.post(`${P}/issues/`, { name: 'Old' })),
  );
  const type = await admin.post(`${P}/default-issue-types/`);
  expect(type).toMatchObject({ name: 'Task', is_default: true, issue_exists: true });
  await expect
    .poll(
      async () => (await admin.get(`${P}/issues/?issue_type=${type.id}&per_page=1`)).total_count,
    )
    .toBe(260);
  expect((await admin.get(`${P}/issues/${issues[0].id}/`)).updated_at).toBe(issues[0].updated_at);
  expect(await admin.get(`${P}/issues/${issues[0].id}/history/`)).toHaveLength(1);
  expect((await admin.post(`${P}/default-issue-types/`)).id).toBe(type.id);
  expect((await member.post(`${P}/issues/`, { name: 'New' })).type_id).toBe(type.id);
});

test('each kind of property stores a fitting value in one spelling, and names an unfit one', async () => {
  const { P, task, add, valuesOf } = await typedProject();
  const issue = await admin.post(`${P}/issues/`, { name: 'One' });
  const elsewhere = await admin.post(`${team.P}/issues/`, { name: 'Elsewhere' });
  const kinds = [
    [{ property_type: 'TEXT' }, [' =1+1 '], ['=1+1'], ['a', 'b'], 'holds at most 1'],
    [{ property_type: 'DECIMAL' }, ['02.50'], ['2.5'], ['two'], 'must be a number'],
    [{ property_type: 'BOOLEAN' }, [true], ['true'], ['maybe'], 'must be true or false'],
    [
      { property_type: 'DATETIME' },
      ['2027-03-12T23:30:00-06:00'],
      ['2027-03-12'],
      ['2027-02-30'],
      'must be a date',
    ],
    [
      { property_type: 'RELATION', relation_type: 'USER', is_multi: true },
      [admin.id, member.id],
      undefined,
      [team.guest.id],
      'a member of this project',
    ],
    [
      { property_type: 'RELATION', relation_type: 'ISSUE' },
      [issue.id],
      undefined,
      [elsewhere.id],
      'an issue of this project',
    ],
  ];
  for (const [index, [kind, given, stored = given, unfit, reason]] of kinds.entries()) {
    const { id } = await add(task, { display_name: `P${index}`, ...kind });
    const path = `${P}/issues/${issue.id}/issue-properties/${id}/values/`;
    await member.patch(path, { values: given });
    const refused = await member.call('PATCH', path, { values: unfit });
    expect([refused.status, refused.body.error]).toEqual([400, expect.stringContaining(reason)]);
    expect((await valuesOf(issue))[id]).toEqual(stored);
  }
  expect(Object.keys(await valuesOf(issue))).toHaveLength(kinds.length);
});

test('a required property is asked of new issues and drafts, and blocks no other edit of old ones', async () => {
  const { P, bug, add, severity, report, valuesOf } = await typedProject();
  const refusalOf = async (...call) => (await admin.call(...call)).body.error;
  expect(await refusalOf('POST', `${P}/issues/`, { name: 'x', type_id: bug.id })).toBe(
    '“Severity” is required.',
  );
  const draft = await admin.post(`${P}/issue-drafts/`, { name: 'x', type_id: bug.id });
  expect(await refusalOf('POST', `${team.W}/draft-to-issue/${draft.id}/`, {})).toBe(
    '“Severity” is required.',
  );
  await admin.post(`${P}/draft-issues/${draft.id}/values/`, {
    property_values: { [severity.id]: ['low'] },
  });
  const old = await admin.post(`${team.W}/draft-to-issue/${draft.id}/`);

  const found = await add(bug, {
    display_name: 'Found in',
    property_type: 'TEXT',
    is_required: true,
    default_value: ['main'],
  });
  await admin.patch(`${P}/issues/${old.id}/`, {
    name: 'Renamed',
    property_values: { [severity.id]: ['High'] },
  });
  expect(await valuesOf(old)).toEqual({ [severity.id]: [severity.options[0].id] });
  expect(
    await refusalOf('PATCH', `${P}/issues/${old.id}/`, { property_values: { [severity.id]: [] } }),
  ).toBe('“Severity” is required.');
  expect((await report()).property_values[found.id]).toEqual(['main']);
});

test('a change of type or project carries values over to namesakes, and keeps the rest', async () => {
  const { P, task, bug, add, dropdown, severity, high, report, valuesOf } = await typedProject();
  const twin = await add(task, dropdown);
  const issue = await report();
  await admin.patch(`${P}/issues/${issue.id}/`, { type_id: task.id });
  expect(await valuesOf(issue)).toEqual({ [severity.id]: [high], [twin.id]: [twin.options[0].id] });
  const refused = await admin.call('PATCH', `${P}/issues/${issue.id}/`, {
    property_values: { [severity.id]: ['Low'] },
  });
  expect(refused.body.error).toBe('Only issues of the type “Bug” have “Severity”.');
  expect((await admin.call('DELETE', `${P}/issue-types/${bug.id}/`)).status).toBe(409);

  const other = await typedProject();
  const moved = await admin.post(`${P}/issues/${(await report()).id}/move/`, {
    project_id: other.project.id,
  });
  expect(moved).toMatchObject({
    type_id: other.bug.id,
    property_values: { [other.severity.id]: [other.high] },
  });
});

test('an option or a property that is in use goes only when the caller says what becomes of its values', async () => {
  const { P, bug, severity, high, low, report, valuesOf } = await typedProject();
  const issue = await report();
  const option = `${P}/issue-properties/${severity.id}/options/${high}/`;
  expect((await admin.call('DELETE', option)).status).toBe(409);
  await admin.delete(`${option}?replacement_id=${low}`);
  expect(await valuesOf(issue)).toEqual({ [severity.id]: [low] });
  expect(await admin.get(`${P}/issues/${issue.id}/property-activity/`)).toMatchObject([
    {
      action: 'updated',
      property: severity.id,
      comment: 'Severity',
      old_value: 'High',
      new_value: 'Low',
    },
  ]);
  expect(await admin.get(`${P}/issue-property-options/`)).toMatchObject({
    [severity.id]: [{ id: low }],
  });

  const property = `${P}/issue-types/${bug.id}/issue-properties/${severity.id}/`;
  expect((await admin.call('DELETE', property)).status).toBe(409);
  await admin.delete(`${property}?drop_values=true`);
  expect(await valuesOf(issue)).toEqual({});
});

test('a list filters and groups by a property, and a bulk call sets one', async () => {
  const { P, severity, high, low, report } = await typedProject();
  const [first, second] = [await report(), await report(low)];
  const field = `property_${severity.id}`;
  expect((await admin.get(`${P}/issues/?${field}=${low}`)).results).toMatchObject([
    { id: second.id },
  ]);
  await admin.post(`${P}/bulk-operation-issues/`, {
    issue_ids: [first.id, second.id],
    properties: { property_values: { [severity.id]: [high] } },
  });
  const { results } = await admin.get(`${P}/issues/?group_by=${field}`);
  expect(Object.entries(results).map(([key, group]) => [key, group.total_results])).toEqual([
    [high, 2],
    [low, 0],
    ['None', 0],
  ]);
  for (const query of [`${field}=high`, 'property_x=1']) {
    expect((await admin.call('GET', `${P}/issues/?${query}`)).status).toBe(400);
  }
});

test('time is logged only where it is tracked, and rolls up to parents', async () => {
  const { P } = await ownProject();
  const top = await admin.post(`${P}/issues/`, { name: 'Top' });
  const child = await admin.post(`${P}/issues/`, { name: 'Child', parent_id: top.id });
  const leaf = await admin.post(`${P}/issues/`, { name: 'Leaf', parent_id: child.id });
  const log = ({ id }, duration) =>
    member.call('POST', `${P}/issues/${id}/worklogs/`, { duration });
  expect((await log(top, 30)).body.error).toBe('Time tracking is switched off in this project.');
  await admin.patch(`${P}/`, { is_time_tracking_enabled: true });
  expect((await log(top, 0)).status).toBe(400);
  await log(top, 30);
  const { body: worklog } = await log(leaf, 90);
  const totals = () => member.get(`${P}/issues/${top.id}/total-worklogs/`);
  expect(await totals()).toEqual({ total_worklog: 120, own_worklog: 30 });
  await member.patch(`${P}/issues/${leaf.id}/worklogs/${worklog.id}/`, { duration: 60 });
  expect((await totals()).total_worklog).toBe(90);

  const other = await ownProject();
  await admin.post(`${P}/issues/${child.id}/move/`, { project_id: other.project.id });
  expect((await totals()).total_worklog).toBe(30);
  expect((await member.get(`${other.P}/issues/${child.id}/total-worklogs/`)).total_worklog).toBe(
    60,
  );
});

test('the report filters, pages and exports worklogs, and a guest is sent none', async () => {
  const { P, W, project, guest } = team;
  await admin.patch(`${P}/`, { is_time_tracking_enabled: true });
  const issue = await admin.post(`${P}/issues/`, { name: '=1+1' });
  for (let day = 10; day < 22; day += 1) {
    const body = { duration: 10, created_at: `2026-03-${day}T02:00:00Z` };
    await (day % 3 ? member : admin).post(`${P}/issues/${issue.id}/worklogs/`, body);
  }
  const report = (query) => admin.get(`${W}/worklogs/?project=${project.id}&${query}`);
  const first = await report('cursor=10:0:0');
  expect(first).toMatchObject({ total_count: 12, total_duration: 120, next_page_results: true });
  expect(first.results[0]).toMatchObject({
    created_at: '2026-03-21T02:00:00.000Z',
    issue_detail: { name: '=1+1' },
  });
  expect((await report(`cursor=${first.next_cursor}`)).results).toHaveLength(2);
  expect((await report(`logged_by=${admin.id}`)).total_count).toBe(4);
  const days = 'created_at=2026-03-09;after,2026-03-11;before';
  expect((await report(days)).total_count).toBe(2);
  expect((await report(`${days}&time_zone=America/Chicago`)).total_count).toBe(3);

  const filters = { project: [project.id], created_at: '2026-03-09', time_zone: 'America/Chicago' };
  async function download(provider) {
    await admin.post(`${W}/export-worklogs/`, { provider, filters });
    const latest = async () => (await admin.get(`${W}/export-worklogs/`)).results[0];
    await expect.poll(latest).toMatchObject({ provider, status: 'completed', total: 1 });
    return (await fetch((await latest()).url, { headers: { Cookie: admin.cookie } })).arrayBuffer();
  }
  expect(new TextDecoder().decode(await download('csv'))).toContain(
    "2026-03-09,Engine,ENG-2,'=1+1,Ben,10,0.17,",
  );
  const workbook = await new excel.Workbook().xlsx.load(await download('xlsx'));
  expect(workbook.worksheets[0].getRow(2).values.slice(4, 7)).toEqual(['=1+1', 'Ben', 10]);
  expect((await admin.get(`${W}/export-issues/`)).total_count).toBe(0);

  const sets = [`issue-parts:${project.id}:${issue.id}`, `time-totals:${project.id}`];
  for (const set of sets)
    expect(JSON.stringify(await guest.get(`${W}/sets/${set}/`))).not.toMatch(/duration|minutes/);
});

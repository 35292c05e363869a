import { priority } from '@slipway/shared-types';
import { beforeAll, describe, expect, test } from 'vitest';
import { importFile, jiraCsv } from '../support/jira-csv';
import { allIssues, walk } from '../support/paging';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();
const idsOf = (issues) => issues.map((issue) => issue.id);

describe('a project with varied issues', () => {
  let team, labels, issues;
  beforeAll(async () => {
    team = await createTeam(server);
    const { admin, member, P, states } = team;
    labels = idsOf([
      await admin.post(`${P}/issue-labels/`, { name: 'A' }),
      await admin.post(`${P}/issue-labels/`, { name: 'B' }),
    ]);
    const creating = Array.from({ length: 45 }, (_, index) =>
      (index % 2 ? admin : member).post(`${P}/issues/`, {
        name: `Issue ${index}`,
        state_id: Object.values(states)[index % 4],
        priority: priority.options[index % 5],
        label_ids: labels.slice(0, index % 3),
        assignee_ids: [admin.id, member.id].slice(index % 3),
        start_date: index % 4 ? `2027-01-0${(index % 7) + 1}` : null,
        target_date: index % 3 ? `2027-02-0${(index % 2) + 1}` : null,
      }),
    );
    issues = await Promise.all(creating);
  });

  test('with sub-groups, each group has its sub-groups, and counts an issue once', async () => {
    const { results } = await team.admin.get(
      `${team.P}/issues/?group_by=priority&sub_group_by=labels`,
    );
    expect(Object.keys(results)).toEqual(priority.options);
    expect(results.high.total_results).toBe(9);
    const sizes = [...labels, 'None'].map((key) => results.high.results[key].total_results);
    expect(sizes).toEqual([6, 3, 3]);
  });

  test('an issue with both labels of a filter is one row and counts once', async () => {
    const page = await team.admin.get(`${team.P}/issues/?labels=${labels}&priority=high,urgent`);
    const expected = issues.filter(
      (issue) => issue.label_ids.length > 0 && ['high', 'urgent'].includes(issue.priority),
    );
    expect(idsOf(page.results).toSorted()).toEqual(idsOf(expected).toSorted());
    expect(page.total_count).toBe(expected.length);
  });

  test('a cursor that names only a page skips by count', async () => {
    const page = await team.admin.get(`${team.P}/issues/?order_by=sequence_id&cursor=10:2:0`);
    expect(page.results.map((issue) => issue.sequence_id)).toEqual([
      21, 22, 23, 24, 25, 26, 27, 28, 29, 30,
    ]);
    expect(page).toMatchObject({ prev_cursor: '10:1:0', total_pages: 5 });
  });

  test.each([
    'page=2',
    'per_page=1001',
    'cursor=first',
    'cursor=10:1:bm9uc2Vuc2U',
    'priority=highest',
    'state[$ne]=1',
    'group_by=name',
    'sub_group_by=priority',
    'target_date=2027-02-30',
    'filters={',
    'filters={"state":{"$ne":1}}',
  ])('a list call with %s is refused', async (query) => {
    expect(await team.admin.call('GET', `${team.P}/issues/?${query}`)).toMatchObject({
      status: 400,
      body: { code: 'invalid' },
    });
  });
});

test('120 unlabelled issues come once each from the None group while others are created', async () => {
  const { admin, P } = await createTeam(server);
  const create = () => admin.post(`${P}/issues/`, { name: 'Plain' });
  const issues = await Promise.all(Array.from({ length: 120 }, create));
  const pages = await walk(admin, `${P}/issues/?group_by=label_ids&per_page=25`, create);
  expect(idsOf(pages.flatMap((page) => page.results.None.results)).toSorted()).toEqual(
    idsOf(issues).toSorted(),
  );
});

test('counts follow creates, edits and deletes', async () => {
  const { admin, P, states } = await createTeam(server);
  const counts = async () => {
    const { results, total_count } = await admin.get(
      `${P}/issues/?group_by=state_id&priority=high`,
    );
    return [
      total_count,
      results[states.backlog].total_results,
      results[states.started].total_results,
    ];
  };
  expect(await counts()).toEqual([0, 0, 0]);
  const { id } = await admin.post(`${P}/issues/`, { name: 'One', priority: 'high' });
  const other = await admin.post(`${P}/issues/`, { name: 'Two' });
  expect(await counts()).toEqual([1, 1, 0]);
  await admin.patch(`${P}/issues/${id}/`, { state_id: states.started });
  await admin.patch(`${P}/issues/${other.id}/`, { priority: 'high' });
  expect(await counts()).toEqual([2, 1, 1]);
  await admin.delete(`${P}/issues/${id}/`);
  expect(await counts()).toEqual([1, 1, 0]);
});

test('the sync routes give 500 issues a page with descriptions, then only what has changed', async () => {
  const { admin, P } = await createTeam(server);
  await importFile(admin, P, jiraCsv(510));
  const pages = await walk(admin, `${P}/v2/issues/?description=true`);
  expect(pages.map((page) => page.results.length)).toEqual([500, 10]);
  expect(pages[1].results.at(-1).description_html).toBe('<p><strong>Step</strong> 510</p>');

  const [first, second] = await allIssues(admin, P);
  const mark = await admin.post(`${P}/issue-labels/`, { name: 'Mark' });
  await admin.patch(`${P}/issues/${first.id}/`, { description_html: '<p>New</p>' });
  await admin.delete(`${P}/issues/${second.id}/`);
  const since = `?updated_at__gt=${mark.created_at}`;
  expect((await admin.get(`${P}/v2/issues/${since}`)).results).toMatchObject([
    { id: first.id, description_html: '<p>New</p>' },
  ]);
  expect(await admin.get(`${P}/deleted-issues/${since}`)).toEqual([second.id]);
});

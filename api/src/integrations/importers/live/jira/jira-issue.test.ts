import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { stateOf, translateJiraIssue } from './jira-issue';
import { jiraIssue } from './jira-shapes';
import { jiraSiteOf } from './jira-site';
import { sprintsIn } from './jira-sprints';
import { readUsersCsv } from './users-csv';

const SAMPLES = join(import.meta.dirname, '../../../../../../../shared/samples');

function translate(issue, fields = []) {
  const site = { fields: new Map(fields.map((field) => [field.id, field])), names: new Map() };
  return translateJiraIssue(jiraIssue.parse({ id: '1', key: 'ABC-1', ...issue }), site);
}

test.each([
  ['Backlog', 'new', 'backlog'],
  ['Ready', 'new', 'unstarted'],
  ['Done here', 'indeterminate', 'started'],
  ['Won’t Do', 'done', 'cancelled'],
  ['Live', 'done', 'completed'],
  ['Closed', undefined, 'completed'],
])('the status %s in the category %s is %s', (name, key, group) => {
  expect(stateOf({ id: '1', name, statusCategory: { key } }).group).toBe(group);
});

test('sprints are read in any key order, with commas in their names, oldest first', () => {
  const java = (pairs) => `com.atlassian.greenhopper.service.sprint.Sprint@1f[${pairs}]`;
  const sprints = sprintsIn([
    java('id=3,name=Next,startDate=<null>'),
    java('goal=a=b, c,name=One, two,startDate=2024-03-04T09:00:00+01:00,id=2'),
  ]);
  expect(sprints).toMatchObject([
    { id: '2', name: 'One, two', description: 'a=b, c', start_date: '2024-03-04' },
    { id: '3', name: 'Next', start_date: null },
  ]);
});

test('custom fields become properties, and one that cannot is reported', () => {
  const given = [
    ['Story point estimate', { type: 'number' }, 3],
    ['Story Points', { type: 'number' }, 8],
    ['Start date', { type: 'date' }, '2024-03-30'],
    ['Place', {}, { value: 'France', child: { value: 'Lyon' } }],
    ['Teams', { type: 'array' }, [{ value: 'Web' }, { value: 'API' }]],
    ['Tester', { type: 'user' }, { accountId: 'a1', displayName: 'Kim' }],
    ['Notes', {}, { type: 'doc', content: [{ type: 'text', text: 'Plain' }] }],
    ['Forms', {}, { count: 2 }],
    ['Empty', {}, []],
  ].map(([name, schema, value], index) => ({ id: `customfield_${index}`, name, schema, value }));
  const values = Object.fromEntries(given.map(({ id, value }) => [id, value]));
  const issue = translate(
    { fields: { ...values, duedate: '2024-03-20', timeoriginalestimate: 5400 } },
    given,
  );
  expect(issue).toMatchObject({ estimate: 3, start_date: null, target_date: '2024-03-20' });
  expect(issue.fields.map(({ name, value }) => [name, value])).toEqual([
    ['Story Points', 8],
    ['Place', 'France / Lyon'],
    ['Teams', ['Web', 'API']],
    ['Tester', [{ id: 'a1', name: 'Kim', email: null }]],
    ['Notes', 'Plain'],
    ['Original estimate (hours)', 1.5],
  ]);
  expect(issue.skips.map(({ name }) => name)).toEqual([
    'Forms of ABC-1',
    'The start date of ABC-1',
  ]);
});

test('a picture is found by its place in Jira’s rendering, or else by its name', () => {
  const attachment = ['7', '8'].map((id) => ({ id, filename: `${id}.png`, mimeType: 'image/png' }));
  const description = {
    type: 'doc',
    content: [{ type: 'media', attrs: { id: 'm', alt: '7.png' } }],
  };
  const shown = (renderedFields) =>
    translate({ fields: { attachment, description }, renderedFields });
  const rendered = { description: '<img src="/rest/api/3/attachment/content/8" />' };
  expect(shown(rendered).description_html).toContain('data-source-attachment="8"');
  expect(shown(undefined).description_html).toContain('data-source-attachment="7"');
});

test.each([
  ['acme', true, 'https://acme.atlassian.net'],
  [' acme.atlassian.net/jira/software/projects ', true, 'https://acme.atlassian.net'],
  ['http://jira.example:2990/jira/browse/ABC-1', false, 'http://jira.example:2990/jira'],
  ['jira.example/', false, 'https://jira.example'],
  ['ftp://jira.example', false, undefined],
  ['', true, undefined],
])('%j names the site that its user means', (typed, isCloud, site) => {
  expect(jiraSiteOf(typed, isCloud)).toBe(site);
});

test('the users CSV is read whatever its separator, and refused without its columns', () => {
  expect(
    readUsersCsv('\uFEFFEmail;User Name;User id\nkim@example.com;"Lee; Kim";a1\n;Bot;a2'),
  ).toEqual([{ id: 'a1', name: 'Lee; Kim', email: 'kim@example.com' }]);
  expect(() => readUsersCsv('Name,email\n')).toThrow('needs the columns “User name” and “email”');
});

describe.skipIf(!existsSync(SAMPLES))('real replies of Jira Server', () => {
  const read = (name) => JSON.parse(readFileSync(`${SAMPLES}/${name}`, 'utf8'));

  test('a search gives 22 issues, 22 comments and 16 links', () => {
    const replies = read('jira-server-issues.json');
    const issues = replies.map((issue) => translate(issue));
    expect(issues.map(({ number }) => number)).toEqual(replies.map((_, index) => index + 1));
    expect(issues.flatMap(({ comments }) => comments)).toHaveLength(22);
    expect(issues.flatMap(({ relations }) => relations)).toHaveLength(16);
    expect(issues[0]).toMatchObject({
      external_id: '10802',
      name: replies[0].fields.summary,
      type: 'Bug',
      priority: 'medium',
      status: { name: 'To Do', group: 'unstarted' },
      author: { name: 'Person 1', email: 'user1@example.test' },
      created_at: '2023-05-29T03:57:06.000Z',
      relations: [{ type: 'blocked_by', issue: 'DZFNK0168-5' }],
    });
    expect(issues[0].description_html).toContain('你已经好几分钟没回我信息了');
    expect(issues[4].relations.map(({ type }) => type)).toEqual(['blocking', 'duplicate']);
  });

  test('a webhook’s issue has 10 comments and its sprint', () => {
    const issue = translate(read('jira-server-webhook.json').issue);
    expect(issue).toMatchObject({
      number: 14,
      type: 'Story',
      assignees: [{ id: 'user1', name: 'Person 2' }],
      cycles: [{ name: 'Sample Sprint 2', start_date: '2018-05-09', end_date: '2018-05-23' }],
    });
    expect(issue.description_html).toContain('<strong>Creating Quick Filters</strong>');
    expect(issue.comments).toHaveLength(10);
    expect(issue.comments[0].created_at).toBe('2018-05-15T11:39:29.299Z');
  });
});

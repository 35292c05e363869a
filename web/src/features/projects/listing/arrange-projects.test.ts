import { expect, test } from 'vitest';
import { arrangeProjects, settleChoices } from './arrange-projects';
import { groupProjects } from './project-groups';
import { choicesOf, searchOf } from './project-search';

const states = [
  { id: 'plan', name: 'Planning', group: 'planning' },
  { id: 'build', name: 'Building', group: 'execution' },
  { id: 'test', name: 'Testing', group: 'execution' },
];
const COLUMNS =
  'id name sort_order state_id priority project_lead network start_date end_date created_at created_by';
const projects = [
  ['a', 'Site 10', 2, 'test', 'low', 'ada', 2, '2027-02-01', null, '2026-01-03', 'ben'],
  ['b', 'Site 9', 3, 'plan', 'urgent', null, 0, null, '2027-05-01', '2026-01-01', 'ada'],
  ['c', 'Ödeme', 1, 'build', 'none', 'ben', 2, '2027-01-01', '2027-06-01', '2026-01-02', 'ben'],
].map((row) => ({
  identifier: `KEY${row[0]}`,
  ...Object.fromEntries(COLUMNS.split(' ').map((name, index) => [name, row[index]])),
}));
const facts = { states, members: new Map(Object.entries({ a: ['ada', 'ben'], b: ['ada'] })) };

const ids = (rows) => rows.map(({ id }) => id).join('');
const shown = (chosen, query = '') =>
  ids(
    arrangeProjects(
      projects,
      settleChoices({ scope: 'all_projects', ...chosen }, facts),
      query,
      facts,
    ),
  );

test.each([
  [{ scope: 'my_projects' }, 'ab'],
  [{ priority: ['low', 'none'] }, 'ca'],
  [{ state: ['plan'] }, 'b'],
  [{ state: ['deleted'] }, 'cab'],
  [{ lead: ['ben'] }, 'c'],
  [{ members: ['ben'] }, 'a'],
  [{ access: ['private'] }, 'b'],
  [{ access: ['public'], members: ['ada'] }, 'a'],
])('the filter %j leaves %s', (chosen, expected) => expect(shown(chosen)).toBe(expected));

test('an archived project shows only to a filter that asks for it', () => {
  const all = [...projects, { ...projects[0], id: 'z', archived_at: '2027-01-01' }];
  const under = (archive) =>
    ids(arrangeProjects(all, settleChoices({ scope: 'all_projects', archive }, facts), '', facts));
  expect([[], ['archived'], ['archived', 'active']].map(under)).toEqual(['cab', 'z', 'cazb']);
});

test('search finds part of a name or identifier, whatever its case and accents', () => {
  expect([' odem', 'ITE', 'keyb', '.*'].map((query) => shown({}, query))).toEqual([
    'c',
    'ab',
    'b',
    '',
  ]);
});

test.each([
  ['manual', 'cab', 'bac'],
  ['name', 'cba', 'abc'],
  ['created_date', 'bca', 'acb'],
  ['start_date', 'cab', 'acb'],
  ['end_date', 'bca', 'cba'],
  ['members_count', 'bac', 'abc'],
  ['state', 'bca', 'acb'],
  ['priority', 'cab', 'bac'],
])('by %s the order is %s, and descending %s', (sort_by, up, down) => {
  expect([shown({ sort_by }), shown({ sort_by, order: 'desc' })]).toEqual([up, down]);
});

test('groups hold their projects, and say what moves one in', () => {
  const people = ['Ben', 'Ada', 'Oz'].map((name) => ({
    id: name.toLowerCase(),
    display_name: name,
  }));
  const groups = (by) =>
    groupProjects(projects, by, states, people).map((one) => [ids(one.projects), one.patch]);
  expect(groups('states').map(([held]) => held)).toEqual(['b', 'c', 'a']);
  expect(groups('state_groups').slice(0, 3)).toEqual([
    ['', undefined],
    ['b', { state_id: 'plan' }],
    ['ac', { state_id: 'build' }],
  ]);
  expect(groups('priority').map(([held]) => held)).toEqual(['b', '', '', 'a', 'c']);
  expect(groups('created_by')).toEqual([
    ['b', undefined],
    ['ac', undefined],
  ]);
});

test('the defaults follow from what the user has joined, and whether there are states', () => {
  expect(settleChoices({}, facts)).toMatchObject({
    scope: 'my_projects',
    layout: 'gallery',
    group_by: 'states',
    sort_by: 'manual',
    order: 'asc',
  });
  const bare = { states: [], members: new Map() };
  expect(settleChoices({ layout: 'board', sort_by: 'state', state: ['plan'] }, bare)).toMatchObject(
    { scope: 'all_projects', group_by: 'priority', sort_by: 'manual', state: [] },
  );
});

test('choices survive the address, and nonsense in it is dropped', () => {
  const choices = { layout: 'table', order: 'desc', priority: ['high', 'low'] };
  expect(choicesOf(searchOf({ ...choices, lead: [] }))).toEqual(choices);
  expect(choicesOf({ layout: 'cube', priority: 'high,x,high', lead: 7 })).toEqual({
    priority: ['high'],
  });
});

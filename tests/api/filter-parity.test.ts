import {
  addDays,
  ALL,
  fieldCatalog,
  GROUP_FIELDS,
  Issue,
  ISSUE_ORDERS,
  IssueView,
  kindOf,
  MEMBER,
  parseQuery,
  planQuery,
  printQuery,
  priority,
  stateGroup,
  todayIn,
} from '@slipway/shared-types';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { walk } from '../support/paging';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const SEED = Number(process.env.FILTER_SEED ?? 20_270_312);
const RUNS = Number(process.env.FILTER_RUNS ?? 250);
const WORDS = [
  'Café',
  'cafe',
  '登录',
  'a.b',
  '(x',
  '😀',
  'ｚ',
  '\uf8ff',
  'OR',
  'Zoë',
  '$gt',
  '"q"',
];

/** Those zones in which the day will not turn while this runs. */
const ZONES = ['UTC', 'America/Chicago', 'Pacific/Kiritimati', 'Asia/Kathmandu'].filter(
  (timeZone) => !new Date().toLocaleTimeString('de', { timeZone }).startsWith('23'),
);

const NUMBERS = ['-1.5', '0', '2', '10', '1e-7'];
const TEXTS = [...WORDS, 'a/b', '50%2F', 'None', 'All', '__proto__', 'x'.repeat(120)];

const server = useServer();
let team, projects, issues, rows, catalog;

const dayNear = fc.integer({ min: -35, max: 35 }).map((count) => addDays(todayIn('UTC'), count));
const some = (items, minLength = 0) =>
  fc.uniqueArray(fc.constantFrom(...items), { minLength, maxLength: 3 });
const idsOf = (list) => list.map((row) => row.id);

/** Two types, each with a property of every kind under the same names. */
async function typings({ P }) {
  const { admin, member } = team;
  const types = [
    await admin.post(`${P}/default-issue-types/`),
    await admin.post(`${P}/issue-types/`, { name: 'Bug' }),
  ];
  const targets = [
    await admin.post(`${P}/issues/`, { name: 'One' }),
    await admin.post(`${P}/issues/`, { name: 'Two' }),
  ];
  const options = ['High', 'none', 'Low'].map((name) => ({ name }));
  const kinds = {
    Note: [{ property_type: 'TEXT' }, TEXTS],
    Cost: [{ property_type: 'DECIMAL' }, NUMBERS],
    Priority: [{ property_type: 'OPTION', options }],
    Areas: [{ property_type: 'OPTION', is_multi: true, options }],
    Public: [{ property_type: 'BOOLEAN' }, ['true', 'false']],
    Seen: [{ property_type: 'DATETIME' }, fc.sample(dayNear, { seed: SEED, numRuns: 6 })],
    Testers: [
      { property_type: 'RELATION', relation_type: 'USER', is_multi: true },
      [admin.id, member.id],
    ],
    Cause: [{ property_type: 'RELATION', relation_type: 'ISSUE' }, idsOf(targets)],
  };
  const drawing = types.map(async ({ id }) => {
    const lists = {};
    for (const [display_name, [kind, values]] of Object.entries(kinds)) {
      const made = await admin.post(`${P}/issue-types/${id}/issue-properties/`, {
        display_name,
        ...kind,
      });
      lists[made.id] = some(values ?? idsOf(made.options)).map((list) =>
        list.slice(0, made.is_multi ? 3 : 1),
      );
    }
    return fc.record({ type_id: fc.constant(id), property_values: fc.record(lists) });
  });
  return fc.oneof(...(await Promise.all(drawing)));
}

async function fill({ P, states }, seed) {
  const { admin, member } = team;
  const labels = [];
  for (const name of ['ui', 'none', `only ${seed}`]) {
    labels.push((await admin.post(`${P}/issue-labels/`, { name })).id);
  }
  const [today, cycles, modules] = [todayIn('UTC'), [], []];
  for (const [name, first] of [['Now', -3], ['Next', 10], ['Ünplanned']]) {
    const dates = first && {
      start_date: addDays(today, first),
      end_date: addDays(today, first + 6),
    };
    cycles.push((await admin.post(`${P}/cycles/`, { name, ...dates })).id);
    modules.push((await admin.post(`${P}/modules/`, { name })).id);
  }
  const system = { type: 'points', points: [1, 2, 10].map((value) => ({ value })) };
  const { points } = await admin.post(`${P}/estimates/`, system);
  const fields = fc.record({
    typing: await typings({ P }),
    cycle_id: fc.constantFrom(null, ...cycles),
    module_ids: some(modules),
    estimate_point: fc.constantFrom(null, ...idsOf(points)),
    name: some(WORDS, 1).map((words) => words.join(' ')),
    state_id: fc.constantFrom(...Object.values(states)),
    priority: fc.constantFrom(...priority.options),
    label_ids: some(labels),
    assignee_ids: some([admin.id, member.id]),
    sort_order: fc.integer({ min: 1, max: 9 }),
    days: fc.array(fc.option(dayNear, { freq: 3 }), { minLength: 2, maxLength: 2 }),
  });
  const creating = fc
    .sample(fields, { seed, numRuns: 40 })
    .map(({ days, typing, ...given }, index) => {
      const [start_date, target_date] = days.includes(null) ? days : days.toSorted();
      return (index % 3 ? admin : member).post(`${P}/issues/`, {
        ...given,
        ...typing,
        start_date,
        target_date,
      });
    });
  const ids = idsOf(await Promise.all(creating));
  const properties = { parent_id: ids[0] };
  await admin.post(`${P}/bulk-operation-issues/`, { issue_ids: ids.slice(1, 9), properties });
  await admin.post(`${P}/bulk-archive-issues/`, { issue_ids: ids.slice(7, 14) });
}

beforeAll(async () => {
  team = await createTeam(server);
  const { admin, member, W } = team;
  projects = [team, await createProject(team, { name: 'Other' }, [[member, MEMBER]])];
  for (const [index, project] of projects.entries()) await fill(project, SEED + index);
  const sets = projects.map(({ project }) => admin.get(`${W}/sets/issues:${project.id}/`));
  issues = (await Promise.all(sets)).flatMap((chunk) => chunk.rows.issue);
  ({ rows } = await admin.get(`${W}/sets/reference/`));
  catalog = fieldCatalog({
    properties: rows.issue_property,
    types: rows.issue_type,
    projects: rows.project,
  });
});

function choicesOf(field) {
  const named = (list) =>
    list.map((row) => ({ value: row.id, label: row.name ?? row.display_name }));
  const plain = (values) => values.map((value) => ({ value, label: value }));
  const { holdsPeople, property } = catalog.of(field);
  const kind = property && kindOf(property);
  if (holdsPeople) return named(rows.member);
  if (kind === 'OPTION')
    return named(rows.property_option.filter((row) => row.property === property.id));
  if (kind === 'BOOLEAN') return plain(['true', 'false']);
  if (kind === 'ISSUE') return named(issues.filter(({ name }) => name === 'One' || name === 'Two'));
  if (field === 'type_id') return named(rows.issue_type);
  if (field === 'priority') return plain(priority.options);
  if (field === 'state_group') return plain(stateGroup.options);
  if (field === 'estimate_point')
    return rows.estimate_point.map(({ id, value }) => ({ value: id, label: value }));
  return named(rows[field.replace(/_ids?$/, '')]);
}

/** Drawn from the field descriptors, so a new field is covered by being described. */
function filters(depth) {
  const relative = fc.tuple(
    fc.constantFrom('0_days', '1_days', '7_days', '2_weeks', '1_months'),
    fc.constantFrom('on', 'after', 'before', 'gt', 'lt'),
    fc.constantFrom('ago', 'fromnow'),
  );
  const dated = fc.tuple(dayNear, fc.constantFrom('on', 'after', 'before', 'gt', 'lt'));
  const day = fc.oneof(relative, dated).map((parts) => parts.join(';'));
  const entries = catalog.names.map((field) => {
    const { kind, filterKey, canBeEmpty, holdsPeople } = catalog.of(field);
    const extra = [
      canBeEmpty && 'None',
      holdsPeople && 'me',
      field === 'cycle_id' && 'current',
    ].filter(Boolean);
    let value = fc.oneof(day, day, ...extra.map(fc.constant));
    if (kind === 'text') value = fc.constantFrom(...WORDS, 'é', '.', ...extra);
    if (kind === 'number')
      value = fc.constantFrom(...NUMBERS, '>0', '>=2', '<2', '<=-1.5', '0..2', ...extra);
    if (kind === 'choice')
      value = fc.constantFrom(...choicesOf(field).map((one) => one.value), ...extra);
    const values = fc.array(value, { minLength: 1, maxLength: kind === 'choice' ? 4 : 2 });
    return fc.tuple(fc.constant(filterKey), values);
  });
  const terms = (maxLength) =>
    fc.array(fc.oneof(...entries), { maxLength }).map(Object.fromEntries);
  const group = depth > 0 && fc.array(filters(depth - 1), { minLength: 2, maxLength: 3 });
  return fc
    .tuple(terms(1), terms(1), group ? fc.array(group, { maxLength: 1 }) : fc.constant([]))
    .map(([wanted, not, any_of]) => ({ ...wanted, not, ...(group && { any_of }) }));
}

function viewOf(query, time_zone) {
  const context = {
    user_id: team.admin.id,
    now: new Date().toISOString(),
    time_zone,
    projects: rows.project,
    states: rows.state,
    labels: rows.label,
    members: rows.member,
    cycles: rows.cycle,
    modules: rows.module,
    points: rows.estimate_point,
    types: rows.issue_type,
    properties: rows.issue_property,
    options: rows.property_option,
  };
  const source = { list: (entity) => (entity === Issue ? issues : []) };
  return new IssueView(source, planQuery(query, context));
}

/** Each list of an answer, under the key that the browser has it by. */
function listsOf(results, key) {
  if (Array.isArray(results)) return [[key ?? ALL, idsOf(results)]];
  return Object.entries(results).flatMap(([name, group]) =>
    listsOf(group.results, key ? `${key}/${name}` : name),
  );
}

test(
  'the browser and MongoDB give the same rows, in the same groups and order',
  { timeout: 0 },
  async () => {
    const custom = fc.constantFrom(
      ...catalog.names.filter(
        (field) => catalog.of(field).property?.project_id === team.project.id,
      ),
    );
    const queries = fc.record({
      scope: fc.constantFrom('project', 'project', 'workspace', 'archive'),
      filter: filters(2),
      type: fc.constantFrom(undefined, undefined, undefined, 'active', 'backlog'),
      sub_issue: fc.constantFrom(undefined, true, false),
      groups: fc.uniqueArray(fc.oneof(fc.constantFrom(...GROUP_FIELDS, 'target_date'), custom), {
        maxLength: 2,
      }),
      order_by: fc.oneof(
        fc.constantFrom(...ISSUE_ORDERS),
        custom,
        custom.map((field) => `-${field}`),
      ),
      time_zone: fc.constantFrom(...ZONES),
      per_page: fc.constantFrom(7, 20, 100),
    });
    let telling = 0;
    const agrees = async ({ scope, filter, groups: [group_by, sub_group_by], ...given }) => {
      const inScope = scope === 'workspace' ? projects : [team];
      const project_ids = inScope.map(({ project }) => project.id);
      const shelf = scope === 'archive' ? 'archive' : 'issues';
      const query = {
        ...given,
        project_ids,
        shelf,
        filter,
        group_by: group_by ?? null,
        sub_group_by,
      };
      const { total, byKey } = viewOf(query, given.time_zone).groups;

      const parameters = { ...given, group_by, sub_group_by, filters: JSON.stringify(filter) };
      const search = new URLSearchParams(JSON.parse(JSON.stringify(parameters)));
      const list = {
        project: `${team.P}/issues`,
        workspace: `${team.W}/issues`,
        archive: `${team.P}/archived-issues`,
      };
      const pages = await walk(team.admin, `${list[scope]}/?${search}`);
      const served = {};
      for (const [key, ids] of pages.flatMap((page) => listsOf(page.results))) {
        if (ids.length > 0) served[key] = [...(served[key] ?? []), ...ids];
      }
      expect(pages[0].total_count).toBe(total);
      expect(served).toEqual(
        Object.fromEntries([...byKey].map(([key, group]) => [key, idsOf(group.issues)])),
      );
      if (total > 1 && total < 30) telling += 1;
    };
    await fc.assert(fc.asyncProperty(queries, agrees), { seed: SEED, numRuns: RUNS });
    // Filters that pass nothing, or everything, would agree too.
    expect(telling).toBeGreaterThan(RUNS / 4);
  },
);

test('a filter that is written as a query and read back passes the same issues', () => {
  const project_ids = projects.map(({ project }) => project.id);
  const passing = (filter) => {
    const query = { project_ids, shelf: 'issues', filter, group_by: null, order_by: 'name' };
    return idsOf(viewOf(query, 'UTC').groups.byKey.get(ALL)?.issues ?? []);
  };
  const vocabulary = { fields: catalog, choicesOf };
  const survives = (filter) => {
    const read = parseQuery(printQuery(filter, vocabulary), vocabulary);
    expect(read).not.toBeInstanceOf(Error);
    expect(passing(read)).toEqual(passing(filter));
  };
  fc.assert(fc.property(filters(2), survives), { seed: SEED, numRuns: RUNS * 2 });
});

import { startOfDayIn, todayIn } from '../calendar';
import { statusOfCycle, type Cycle } from '../entities/cycle/cycle';
import { Draft } from '../entities/draft/draft';
import { worthOf, type EstimatePoint } from '../entities/estimate/estimate';
import {
  bySortOrder,
  kindOf,
  type IssueProperty,
  type PropertyOption,
} from '../entities/issue-property/issue-property';
import { compareTypes, type IssueType } from '../entities/issue-type/issue-type';
import { Issue } from '../entities/issue/issue';
import type { Label } from '../entities/label/label';
import type { Member } from '../entities/member/member';
import type { Module } from '../entities/module/module';
import type { Project } from '../entities/project/project';
import { compareStates, type State, type StateGroup } from '../entities/state/state';
import { foldText } from '../fold-text';
import { compareText } from '../sync/row-source';
import { readDayTerm, spansOf } from './day-terms';
import { fieldCatalog, type FieldCatalog } from './field-catalog';
import { CURRENT, ME, NONE, type FieldName } from './issue-fields';
import { termsOf, tidyFilter, type IssueFilter } from './issue-filter';
import type { GroupField, Grouping } from './issue-groups';
import { parseOrder, type IssueOrder, type Ordering } from './issue-order';
import type { IssueTest } from './issue-test';
import { readNumberTerm } from './number-terms';
import { isPropertyField, type PropertyField } from './property-fields';

export type Shelf = 'issues' | 'archive' | 'drafts';

/** Which issues a list shows, and how. Every scope is one of these with other projects and filter. */
export interface IssueQuery {
  project_ids: readonly string[];
  shelf: Shelf;
  filter: IssueFilter;
  type?: 'active' | 'backlog' | null;
  /** False leaves out the issues that have a parent. */
  sub_issue?: boolean;
  group_by: GroupField | null;
  sub_group_by?: GroupField | null;
  order_by: IssueOrder;
}

/** Who is looking, when, and the rows that a query's words refer to. */
export interface QueryContext {
  user_id: string;
  now: string;
  time_zone: string;
  projects: readonly Project[];
  cycles: readonly Cycle[];
  states: readonly State[];
  properties: readonly IssueProperty[];
  /** These are needed only to order by them, and the points to add them up. */
  modules?: readonly Module[];
  points?: readonly EstimatePoint[];
  labels?: readonly Label[];
  members?: readonly Member[];
  types?: readonly IssueType[];
  options?: readonly PropertyOption[];
}

type Context = Required<QueryContext> & { fields: FieldCatalog };

/** A query with nothing left to look up. It is plain data: while its JSON stands, so does a view. */
export interface IssuePlan extends Grouping, Ordering {
  project_ids: readonly string[];
  shelf: Shelf;
  test: IssueTest;
  /** What each estimate adds to the sums of a view. */
  worths: Record<string, number>;
}

const TYPE_GROUPS: Record<'active' | 'backlog', StateGroup[]> = {
  active: ['unstarted', 'started'],
  backlog: ['backlog'],
};

export function entityOn(shelf: Shelf): typeof Issue {
  return shelf === 'drafts' ? Draft : Issue;
}

function meaningOf(
  value: string,
  { user_id, now, cycles, projects }: QueryContext,
): (string | null)[] {
  if (value === NONE) return [null];
  if (value !== CURRENT) return [value === ME ? user_id : value];
  const isCurrent = (cycle: Cycle): boolean => {
    const zone = projects.find(({ id }) => id === cycle.project_id)?.timezone ?? 'UTC';
    return statusOfCycle(cycle, todayIn(zone, now)) === 'current';
  };
  return cycles
    .filter(isCurrent)
    .map((cycle) => cycle.id)
    .toSorted();
}

function testOfTextOrNumber(field: PropertyField, value: string, isText: boolean): IssueTest {
  if (value === NONE) return { field, oneOf: [null] };
  if (isText) return { field, holds: foldText(value) };
  const comparisons = readNumberTerm(value);
  return comparisons ? { all: comparisons.map((compare) => ({ field, compare })) } : { any: [] };
}

function testOfValues(field: FieldName, values: readonly string[], context: Context): IssueTest {
  if (field === 'state_group') {
    const states = context.states.filter((state) => values.includes(state.group));
    return { field: 'state_id', oneOf: states.map((state) => state.id).toSorted() };
  }
  const { kind } = context.fields.of(field);
  if (isPropertyField(field) && (kind === 'text' || kind === 'number')) {
    const tests = values.map((value) => testOfTextOrNumber(field, value, kind === 'text'));
    return kind === 'text' ? { all: tests } : { any: tests };
  }
  if (kind === 'text') return { all: values.map((value) => ({ titleHolds: foldText(value) })) };
  if (kind === 'choice') {
    return { field, oneOf: values.flatMap((value) => meaningOf(value, context)) };
  }
  const terms = values.flatMap((value) => readDayTerm(value) ?? []);
  const spans = spansOf(terms, todayIn(context.time_zone, context.now)).map((span): IssueTest => {
    if (kind === 'day') return { field, span };
    const [from, until] = [span.from, span.until].map(
      (day) => day && startOfDayIn(context.time_zone, day),
    );
    return { field, span: { from, until } };
  });
  return { any: values.includes(NONE) ? [...spans, { field, oneOf: [null] }] : spans };
}

function testsOf(filter: IssueFilter, context: Context): IssueTest[] {
  // A text must hold none of the words, which is more than not holding all of them.
  const unwanted = termsOf(filter.not).flatMap(([field, values]) =>
    (context.fields.of(field).kind === 'text' ? values.map((value) => [value]) : [values]).map(
      (some) => testOfValues(field, some, context),
    ),
  );
  return [
    ...termsOf(filter).map(([field, values]) => testOfValues(field, values, context)),
    ...unwanted.map((test) => ({ not: test })),
    ...(filter.any_of ?? []).map((group) => ({
      any: group.map((one) => ({ all: testsOf(one, context) })),
    })),
  ];
}

function idsByName<R extends { id: string }>(
  rows: readonly R[],
  nameOf: (row: R) => string,
): string[] {
  return rows
    .map((row) => ({ id: row.id, name: foldText(nameOf(row)) }))
    .sort((a, b) => compareText(a.name, b.name) || compareText(a.id, b.id))
    .map((row) => row.id);
}

function rankingOf(order: IssueOrder, context: Context): string[] {
  const { states, labels, members, cycles, modules, points } = context;
  const { field } = parseOrder(order);
  if (field === 'state_id') return states.toSorted(compareStates).map((state) => state.id);
  if (field === 'type_id') return context.types.toSorted(compareTypes).map((type) => type.id);
  if (field === 'label_ids') return idsByName(labels, (label) => label.name);
  if (field === 'cycle_id')
    return idsByName(cycles, (cycle) => `${cycle.start_date ?? '~'} ${cycle.name}`);
  if (field === 'module_ids') return idsByName(modules, (module) => module.name);
  if (field === 'estimate_point')
    return idsByName(points, (point) => String(point.key).padStart(3, '0'));
  return field === 'assignee_ids' ? idsByName(members, (member) => member.display_name) : [];
}

function orderingOf(order_by: IssueOrder, context: Context): Ordering {
  const { field } = parseOrder(order_by);
  const { property } = isPropertyField(field) ? context.fields.of(field) : {};
  if (!property) return { order_by, ranking: rankingOf(order_by, context) };
  const kind = kindOf(property);
  if (kind === 'USER')
    return { order_by, sorts_as: 'rank', ranking: rankingOf('assignee_ids', context) };
  const options = context.options.filter((option) => option.property === property.id);
  const sorts_as = kind === 'OPTION' ? 'rank' : kind === 'DECIMAL' ? 'number' : 'text';
  return { order_by, sorts_as, ranking: options.sort(bySortOrder).map((option) => option.id) };
}

export function planQuery(query: IssueQuery, rows: QueryContext): IssuePlan {
  const given = {
    modules: [],
    points: [],
    labels: [],
    members: [],
    types: [],
    options: [],
    ...rows,
  };
  const { project_ids, shelf, group_by, order_by, type } = query;
  const isInScope = (row: { project_id: string }): boolean => project_ids.includes(row.project_id);
  const states = given.states.filter(isInScope).sort((a, b) => compareText(a.id, b.id));
  const context = {
    ...given,
    fields: fieldCatalog({ properties: given.properties.filter(isInScope) }),
    types: given.types.filter(isInScope),
    states,
    labels: given.labels.filter(isInScope),
    cycles: given.cycles.filter(isInScope),
    modules: given.modules.filter(isInScope),
    points: given.points.filter(isInScope).sort((a, b) => compareText(a.id, b.id)),
  };
  // Two projects may count in different units.
  const summed = project_ids.length === 1 ? context.points.filter(worthOf) : [];

  const tests = testsOf(tidyFilter(query.filter), context);
  if (type) tests.push(testOfValues('state_group', TYPE_GROUPS[type], context));
  if (query.sub_issue === false) tests.push({ field: 'parent_id', oneOf: [null] });
  const sub_group_by = (group_by && query.sub_group_by !== group_by && query.sub_group_by) || null;
  const grouped = [group_by, sub_group_by].includes('state_group') ? states : [];
  return {
    project_ids,
    shelf,
    test: { all: tests },
    group_by,
    sub_group_by,
    stateGroups: Object.fromEntries(grouped.map((state) => [state.id, state.group])),
    ...orderingOf(order_by, context),
    worths: Object.fromEntries(summed.map((point) => [point.id, worthOf(point)])),
  };
}

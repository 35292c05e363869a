import {
  ALL,
  allTermsOf,
  bySortOrder,
  fieldCatalog,
  isPropertyField,
  IssueProperty,
  IssueType,
  parseOrRefuse,
  propertyIdOf,
  PropertyOption,
  type IssueFilter,
  cellKey,
  CURRENT,
  Cycle,
  EstimatePoint,
  invalidField,
  Label,
  Member,
  Module,
  NONE,
  parseOrder,
  planQuery,
  priority,
  Project,
  ProjectMember,
  splitCellKey,
  State,
  stateGroup,
  type Entity,
  type GroupField,
  type Issue,
  type IssuePlan,
} from '@slipway/shared-types';
import { z } from 'zod';
import { pageOf, pageParameters, pageSchemaOf, readCursor } from '../../core/http/paging';
import type { Cursor } from '../../core/http/paging';
import type { WorkspaceScope } from '../../core/http/scopes';
import { answerIssues, expandParameter, issueAnswerSchema } from './issue-answers';
import { readIssuePage, type IssuePage } from './issue-pages';
import {
  issueQueryOf,
  listParameters,
  withPropertyFilters,
  type ListBase,
} from './list-parameters';
import type { ListParameters } from './list-parameters';

export const issueListParameters = withPropertyFilters(
  listParameters.extend({ ...pageParameters, ...expandParameter }),
);

const listSchema = z.array(issueAnswerSchema);
const groupsOf = (results: z.ZodType): z.ZodType =>
  z.record(z.string(), z.object({ results, total_results: z.int() }));

export const issueListSchema = pageSchemaOf(
  z.union([listSchema, groupsOf(listSchema), groupsOf(groupsOf(listSchema))]),
);

/** What a custom property's filter may hold is known only once the property is. */
function checkPropertyTerms(filter: IssueFilter, properties: IssueProperty[]): void {
  const catalog = fieldCatalog({ properties });
  for (const [field, values] of allTermsOf(filter)) {
    if (!isPropertyField(field)) continue;
    parseOrRefuse(z.object({ [field]: z.array(catalog.of(field).value) }), { [field]: values });
  }
}

export async function readIssues(
  scope: WorkspaceScope,
  base: ListBase,
  parameters: ListParameters,
  cursor: Cursor,
): Promise<{ plan: IssuePlan; page: IssuePage }> {
  const { reader, rights } = scope;
  const query = issueQueryOf(base, parameters);
  if (query.sub_group_by && (query.group_by ?? query.sub_group_by) === query.sub_group_by) {
    throw invalidField('sub_group_by', '“sub_group_by” needs a “group_by” of another field.');
  }
  const inScope = { project_id: { $in: query.project_ids } };
  const { field } = parseOrder(query.order_by);
  const isCustomOrder = isPropertyField(field);
  const namesProperty =
    isCustomOrder || allTermsOf(query.filter).some(([name]) => isPropertyField(name));
  const [states, labels, members, cycles, modules, points, projects, types, properties, options] =
    await Promise.all([
      reader.find(State, inScope),
      field === 'label_ids' ? reader.find(Label, inScope) : [],
      field === 'assignee_ids' || isCustomOrder ? reader.list(Member) : [],
      field === 'cycle_id' || JSON.stringify(query.filter).includes(CURRENT)
        ? reader.find(Cycle, inScope)
        : [],
      field === 'module_ids' ? reader.find(Module, inScope) : [],
      field === 'estimate_point' ? reader.find(EstimatePoint, inScope) : [],
      reader.getMany(Project, query.project_ids),
      field === 'type_id' ? reader.find(IssueType, inScope) : [],
      namesProperty ? reader.find(IssueProperty, inScope) : [],
      isCustomOrder ? reader.find(PropertyOption, inScope) : [],
    ]);
  if (namesProperty) checkPropertyTerms(query.filter, properties);
  const project = projects.length === 1 ? projects[0] : undefined;
  const time_zone = parameters.time_zone ?? project?.timezone ?? 'UTC';
  const viewer = { user_id: rights.user_id, time_zone, now: scope.services.now().toISOString() };
  const plan = planQuery(query, {
    ...viewer,
    projects,
    states,
    labels,
    members,
    cycles,
    modules,
    points,
    types,
    properties,
    options,
  });
  const stateIds = states.map((state) => state.id);
  return { plan, page: await readIssuePage(scope, plan, stateIds, cursor) };
}

/** The groups that are listed even when they are empty. */
async function usualKeys(
  { reader }: WorkspaceScope,
  { project_ids }: IssuePlan,
  field: GroupField | null,
): Promise<readonly string[]> {
  const inScope = { project_id: { $in: project_ids } };
  if (field === null || field === 'target_date') return [];
  if (isPropertyField(field)) {
    const where = { ...inScope, property: propertyIdOf(field), is_active: true };
    return [
      ...(await reader.find(PropertyOption, where)).sort(bySortOrder).map((row) => row.id),
      NONE,
    ];
  }
  if (field === 'type_id') return (await reader.find(IssueType, inScope)).map((type) => type.id);
  if (field === 'priority') return priority.options;
  if (field === 'state_group') return stateGroup.options;
  if (field === 'project_id') return project_ids;
  if (field === 'state_id') return (await reader.find(State, inScope)).map((state) => state.id);
  if (field === 'label_ids' || field === 'cycle_id' || field === 'module_ids') {
    const entity: Entity = { label_ids: Label, cycle_id: Cycle, module_ids: Module }[field];
    return [
      ...(await reader.find(entity, { ...inScope, archived_at: null })).map((row) => row.id),
      NONE,
    ];
  }
  const people = (await reader.find(ProjectMember, inScope)).map((row) => row.member_id);
  return field === 'assignee_ids' ? [...people, NONE] : people;
}

/** The answer of every route that lists issues page by page. */
export async function listIssues(
  request: WorkspaceScope & { query: z.output<typeof issueListParameters> },
  base: ListBase,
  usualSize = 100,
): Promise<object> {
  const cursor = readCursor(request.query, usualSize);
  const { plan, page } = await readIssues(request, base, request.query, cursor);
  const { lists, totals } = page;
  const issues = new Map([...lists.values()].flat().map((issue) => [issue.id, issue]));
  const answers = await answerIssues(request, [...issues.values()], request.query.expand);
  const answerById = new Map(answers.map((answer) => [answer.id, answer]));
  const listOf = (key: string): { results: unknown; total_results: number } => ({
    results: (lists.get(key) ?? []).map((issue: Issue) => answerById.get(issue.id)),
    total_results: totals.byKey.get(key) ?? 0,
  });
  if (!plan.group_by) return pageOf(listOf(ALL).results, cursor, page);

  const cells = [...lists.keys()].map(splitCellKey);
  const keys = [...(await usualKeys(request, plan, plan.group_by)), ...cells.map((c) => c.group)];
  const subKeys = new Set([
    ...(await usualKeys(request, plan, plan.sub_group_by)),
    ...cells.flatMap(({ subGroup }) => subGroup ?? []),
  ]);
  function groupOf(key: string): object {
    if (!plan.sub_group_by) return listOf(key);
    const results = [...subKeys].map((subKey) => [subKey, listOf(cellKey(key, subKey))]);
    const total_results = totals.margins.get(cellKey(key, ALL)) ?? 0;
    return { results: Object.fromEntries(results), total_results };
  }
  const groups = [...new Set(keys)].map((key) => [key, groupOf(key)]);
  return pageOf(Object.fromEntries(groups), cursor, page);
}

import {
  Cycle,
  foldText,
  Issue,
  Member,
  Module,
  Page,
  Project,
  ProjectMember,
  View,
  type Entity,
  type Plan,
  type ProjectFeature,
  type Row,
} from '@slipway/shared-types';
import type { WorkspaceScope } from '../../core/http/scopes';
import { issueByKey } from '../issues/former-keys';
import { findRows, type Hit, type Search } from './find-rows';

type Finder = (scope: WorkspaceScope, search: Search) => Promise<Row[]>;

/** For entities that are few enough to be read whole. */
function byName<R>(rows: R[], namesOf: (row: R) => string[], { text, limit }: Search): R[] {
  const words = foldText(text).split(/\s+/);
  return rows
    .filter((row) => words.every((word) => foldText(namesOf(row).join(' ')).includes(word)))
    .slice(0, limit);
}

/** By key, by number alone, and then by words. */
export async function findIssues(
  scope: WorkspaceScope,
  search: Search,
): Promise<Hit<Issue & { project__identifier: string }>[]> {
  const { reader, rights } = scope;
  const { text, projectId, limit } = search;
  const projectIds = projectId ? [projectId] : [...rights.projects.keys()];
  const numbered = { project_id: { $in: projectIds }, sequence_id: Number(text) };
  const [byKey, byNumber, byWords] = await Promise.all([
    issueByKey(scope, text),
    /^\s*\d{1,15}\s*$/.test(text) ? reader.find(Issue, numbered) : [],
    findRows(scope, Issue, search),
  ]);
  const named = [...(byKey && projectIds.includes(byKey.project_id) ? [byKey] : []), ...byNumber];
  const hits = [
    ...named.map((issue) => ({ ...issue, excerpt: null })),
    ...byWords.filter((hit) => !named.some((issue) => issue.id === hit.id)),
  ].slice(0, limit);
  const projects = await reader.getMany(
    Project,
    hits.map((hit) => hit.project_id),
  );
  return hits.map((hit) => ({
    ...hit,
    project__identifier: projects.find(({ id }) => id === hit.project_id)?.identifier ?? '',
  }));
}

function planFinder(entity: Entity<Plan>, feature: ProjectFeature): Finder {
  return async ({ reader }, search) => {
    const where = { archived_at: null, ...(search.projectId && { project_id: search.projectId }) };
    const shown = new Set((await reader.list(Project, { [feature]: true })).map(({ id }) => id));
    const plans = (await reader.list(entity, where)).filter((plan) => shown.has(plan.project_id));
    return byName(plans, (plan) => [plan.name], search);
  };
}

export const FINDERS = {
  issue: findIssues,
  async page(scope, search) {
    const off = await scope.reader.list(Project, { page_view: false });
    const pages = await findRows(scope, Page, search);
    return pages.filter((page) => !off.some(({ id }) => id === page.project_id));
  },
  async project({ reader }, search) {
    const projects = await reader.list(Project, search.projectId ? { id: search.projectId } : {});
    return byName(projects, (project) => [project.name, project.identifier], search);
  },
  cycle: planFinder(Cycle, 'cycle_view'),
  module: planFinder(Module, 'module_view'),
  async view({ reader }, search) {
    const views = await reader.list(View, search.projectId ? { project_id: search.projectId } : {});
    return byName(views, (view) => [view.name], search);
  },
  async user_mention({ reader }, search) {
    const { projectId: project_id } = search;
    const joined = project_id && (await reader.list(ProjectMember, { project_id }));
    const members = (await reader.list(Member, { is_active: true, is_bot: false })).filter(
      ({ id }) => !joined || joined.some((membership) => membership.member_id === id),
    );
    return byName(members, (one) => [one.display_name, one.first_name, one.last_name], search);
  },
} satisfies Record<string, Finder>;

export const KINDS = Object.keys(FINDERS);

export async function findAll(
  scope: WorkspaceScope,
  kinds: readonly string[],
  search: Search,
): Promise<Record<string, Row[]>> {
  const finders: Record<string, Finder | undefined> = FINDERS;
  const finding = kinds.map(async (kind) => [kind, (await finders[kind]?.(scope, search)) ?? []]);
  return Object.fromEntries(await Promise.all(finding));
}

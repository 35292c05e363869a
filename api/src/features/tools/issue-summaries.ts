import { Issue, issueKey, kindOf, Project } from '@slipway/shared-types';
import type { WorkspaceScope } from '../../core/http/scopes';
import { glossaryOf } from './glossary';
import { slugOf, urlOf } from './tool';

/** Leaves out what has no value, which keeps answers short. */
export function withoutBlanks(fields: object): object {
  const isBlank = (value: unknown): boolean =>
    value === null ||
    value === undefined ||
    value === '' ||
    (typeof value === 'object' && Object.keys(value).length === 0);
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isBlank(value)));
}

/** Issues in words: keys and names in place of ids. */
export async function summariesOf(
  scope: WorkspaceScope,
  issues: readonly Issue[],
): Promise<object[]> {
  const { reader } = scope;
  const projects = await reader.getMany(
    Project,
    issues.map((issue) => issue.project_id),
  );
  const [{ nameOf, properties }, slug] = await Promise.all([
    glossaryOf(scope, projects),
    slugOf(scope),
  ]);
  const pointers = properties.filter((property) => kindOf(property) === 'ISSUE');
  const others = await reader.getMany(
    Issue,
    issues.flatMap((issue) =>
      [issue.parent_id ?? [], ...pointers.map(({ id }) => issue.property_values[id] ?? [])].flat(),
    ),
  );
  const all = await reader.getMany(
    Project,
    [...issues, ...others].map((issue) => issue.project_id),
  );
  const keys = new Map(
    [...issues, ...others].map((issue) => [
      issue.id,
      issueKey(all.find(({ id }) => id === issue.project_id) ?? { identifier: '' }, issue),
    ]),
  );
  const wordFor = (id: string | null): string | null => id && (keys.get(id) ?? nameOf(id));

  return issues.map((issue) => {
    const held = properties.flatMap(({ id, display_name, is_multi, issue_type }) => {
      const values =
        issue_type === issue.type_id ? issue.property_values[id]?.map(wordFor) : undefined;
      return values ? [[display_name, is_multi ? values : values[0]]] : [];
    });
    return withoutBlanks({
      key: keys.get(issue.id),
      title: issue.name,
      state: nameOf(issue.state_id),
      priority: issue.priority,
      assignees: issue.assignee_ids.map(nameOf),
      labels: issue.label_ids.map(nameOf),
      type: wordFor(issue.type_id),
      properties: Object.fromEntries(held),
      cycle: wordFor(issue.cycle_id),
      modules: issue.module_ids.map(nameOf),
      estimate: wordFor(issue.estimate_point),
      parent: wordFor(issue.parent_id),
      start_date: issue.start_date,
      due_date: issue.target_date,
      created_by: nameOf(issue.created_by),
      created_at: issue.created_at,
      updated_at: issue.updated_at,
      completed_at: issue.completed_at,
      archived_at: issue.archived_at,
      url: urlOf(scope, `/${slug}/browse/${keys.get(issue.id)}`),
    });
  });
}

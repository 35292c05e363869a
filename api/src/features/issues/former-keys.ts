import {
  can,
  defineServerEntity,
  derivedId,
  fields,
  Issue,
  notFound,
  parseIssueKey,
  Project,
  rowSchema,
  type Transaction,
} from '@slipway/shared-types';
import { z } from 'zod';
import { defineTable } from '../../core/database/tables';
import { workspaceRoute } from '../../core/http/route';
import type { WorkspaceScope } from '../../core/http/scopes';
import { onChange } from '../../core/pipeline/server-transaction';
import { issueAnswerSchema, presentIssue } from './issue-answers';

const formerKeySchema = rowSchema({
  issue_id: fields.id,
  project_id: fields.id,
  /** The project's identifier at the time, which outlives the project. */
  identifier: z.string(),
  sequence_id: z.int(),
});

/** The number that an issue had in a project that it has left. */
const FormerKey = defineServerEntity<z.infer<typeof formerKeySchema>>({
  name: 'former_key',
  noun: 'Issue',
  schema: formerKeySchema,
});

export const formerKeyTable = defineTable(FormerKey, {
  indexes: [[{ workspace_id: 1, sequence_id: 1 }]],
});

function formerKeyId({ id, project_id }: Issue): string {
  return derivedId(FormerKey.name, id, project_id);
}

export const keepFormerKey = onChange(Issue, (tx, { before, after }) => {
  if (!before || !after || before.project_id === after.project_id) return;
  const { id: issue_id, project_id, sequence_id } = before;
  const identifier = tx.get(Project, project_id)?.identifier ?? '';
  const key = { id: formerKeyId(before), issue_id, project_id, identifier, sequence_id };
  const known = tx.get(FormerKey, key.id);
  if (known) tx.update(FormerKey, known, key);
  else tx.create(FormerKey, key);
});

/** An issue that comes back to a project gets its number back, unless an import has taken it. */
export function formerNumber(tx: Transaction, issue: Issue): number | undefined {
  const sequence_id = tx.get(FormerKey, formerKeyId(issue))?.sequence_id;
  if (!sequence_id) return undefined;
  const where = { project_id: issue.project_id, sequence_id };
  return tx.list(Issue, { where, limit: 1 }).length === 0 ? sequence_id : undefined;
}

/** The issue that has this key, or once had it, if the caller may read it. */
export async function issueByKey(
  scope: Pick<WorkspaceScope, 'services' | 'reader' | 'workspaceId'>,
  key: string,
): Promise<Issue | undefined> {
  const { services, reader, workspaceId: workspace_id } = scope;
  const { identifier, sequence_id } = parseIssueKey(key) ?? {};
  if (!identifier) return undefined;
  const [project] = await services.tables.find(Project, { workspace_id, identifier });
  const [issue] = project ? await reader.find(Issue, { project_id: project.id, sequence_id }) : [];
  if (issue) return issue;
  const keys = await services.tables.find(FormerKey, { workspace_id, sequence_id });
  const former =
    keys.find((other) => other.project_id === project?.id) ??
    keys.find((other) => other.identifier === identifier);
  return former && (await reader.getMany(Issue, [former.issue_id]))[0];
}

export const issueKeyRoute = workspaceRoute({
  method: 'GET',
  path: '/issue-keys/{key}',
  summary: 'Find an issue by its key, such as CHK-12, or by one that it had before it was moved',
  permission: can.readWorkspace,
  answer: issueAnswerSchema,
  async handle(request) {
    const issue = await issueByKey(request, request.param('key'));
    if (!issue) throw notFound(Issue.noun);
    return presentIssue(request, issue);
  },
});

import { Issue, issueSchema, notFound } from '@slipway/shared-types';
import { z } from 'zod';
import type { ProjectScope, WorkspaceScope } from '../../core/http/scopes';

export const issueAnswerSchema = issueSchema.extend({ is_subscribed: z.boolean() });
export type IssueAnswer = z.infer<typeof issueAnswerSchema>;

export const expandParameter = { expand: z.string().optional() };

/** The issue that a path's `{issue_id}` names, which must be in the path's project. */
export async function issueOf(scope: ProjectScope, parameter = 'issue_id'): Promise<Issue> {
  const issue = await scope.reader.read(Issue, scope.param(parameter));
  if (issue.project_id !== scope.projectId) throw notFound(Issue.noun);
  return issue;
}

export function presentIssue({ rights }: WorkspaceScope, issue: Issue): IssueAnswer {
  return { ...issue, is_subscribed: issue.subscriber_ids.includes(rights.user_id) };
}

export async function answerIssues(
  scope: WorkspaceScope,
  issues: readonly Issue[],
  _expand?: string,
): Promise<IssueAnswer[]> {
  return issues.map((issue) => presentIssue(scope, issue));
}

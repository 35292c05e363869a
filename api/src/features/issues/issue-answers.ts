import {
  Attachment,
  compareByAge,
  Issue,
  IssueLink,
  issueSchema,
  notFound,
  Reaction,
  type Entity,
  type IssuePart,
} from '@slipway/shared-types';
import { z } from 'zod';
import type { ProjectScope, WorkspaceScope } from '../../core/http/scopes';
import { relationsOf } from '../relations/relations-of';
import { commaJoined } from './list-parameters';

export const issueAnswerSchema = issueSchema.extend({ is_subscribed: z.boolean() });
export type IssueAnswer = z.infer<typeof issueAnswerSchema>;

/** Reads what it needs for all the issues at once, and then gives each one's value. */
type Expansion = (
  scope: WorkspaceScope,
  issues: readonly Issue[],
) => Promise<(issue: Issue) => unknown>;

function parts<R extends IssuePart>(entity: Entity<R>, where: object = {}): Expansion {
  return async ({ reader }, issues) => {
    const issue_id = { $in: issues.map((issue) => issue.id) };
    const rows = (await reader.find(entity, { ...where, issue_id })).toSorted(compareByAge);
    return (issue) => rows.filter((row) => row.issue_id === issue.id);
  };
}

/** Each relation is in one of two fields, by which of its ends the issue is. */
function related(isOwnEnd: (type: string) => boolean): Expansion {
  return async (scope, issues) => {
    const found = await relationsOf(
      scope,
      issues.map((issue) => issue.id),
    );
    return (issue) =>
      (found.get(issue.id) ?? [])
        .filter(({ relation_type }) => isOwnEnd(relation_type))
        .map(({ issue: other, relation_type }) => ({ ...other, relation_type }));
  };
}

const OPPOSITE_ENDS = ['blocking', 'start_after', 'finish_after'];

const EXPANSIONS = {
  async parent({ reader }, issues) {
    const parents = await reader.getMany(
      Issue,
      issues.flatMap((issue) => issue.parent_id ?? []),
    );
    return (issue) => parents.find((parent) => parent.id === issue.parent_id) ?? null;
  },
  issue_link: parts(IssueLink),
  issue_attachments: parts(Attachment),
  issue_reactions: parts(Reaction, { comment_id: null }),
  comment_reactions: parts(Reaction, { comment_id: { $ne: null } }),
  issue_relation: related((type) => !OPPOSITE_ENDS.includes(type)),
  issue_related: related((type) => OPPOSITE_ENDS.includes(type)),
} satisfies Record<string, Expansion>;

type ExpansionName = keyof typeof EXPANSIONS;

const EXPANSION_NAMES = Object.keys(EXPANSIONS) as ExpansionName[];

export const expandParameter = {
  expand: commaJoined(z.enum(EXPANSION_NAMES))
    .optional()
    .describe(`Further fields, joined by commas: ${EXPANSION_NAMES.join(', ')}`),
};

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
  expand: readonly ExpansionName[] = [],
): Promise<IssueAnswer[]> {
  const expanding = expand.map(
    async (name) => [name, await EXPANSIONS[name](scope, issues)] as const,
  );
  const expansions = await Promise.all(expanding);
  return issues.map((issue) => ({
    ...presentIssue(scope, issue),
    ...Object.fromEntries(expansions.map(([name, valueOf]) => [name, valueOf(issue)])),
  }));
}

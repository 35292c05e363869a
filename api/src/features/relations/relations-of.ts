import {
  compareByAge,
  Issue,
  IssueRelation,
  relationSeenFrom,
  type RelationType,
} from '@slipway/shared-types';
import type { WorkspaceScope } from '../../core/http/scopes';

export interface RelatedIssue {
  /** As the issue that was asked about sees it. */
  relation_type: RelationType;
  issue: Issue;
}

/** For each of these issues, the others that it is related to and that the caller may read. */
export async function relationsOf(
  { reader, services }: Pick<WorkspaceScope, 'reader' | 'services'>,
  issueIds: readonly string[],
): Promise<Map<string, RelatedIssue[]>> {
  const named = { $in: [...issueIds] };
  const { workspaceId: workspace_id } = reader;
  const rows = await reader.find(IssueRelation, {
    $or: [
      { workspace_id, issue_id: named },
      { workspace_id, related_issue_id: named },
    ],
  });
  const ends = new Set(rows.flatMap((row) => [row.issue_id, row.related_issue_id]));
  const issues = await services.tables.getMany(Issue, workspace_id, [...ends]);
  const readable = new Map(
    issues.filter((issue) => reader.mayRead(Issue, issue)).map((issue) => [issue.id, issue]),
  );

  const found = new Map(issueIds.map((issueId): [string, RelatedIssue[]] => [issueId, []]));
  for (const row of rows.toSorted(compareByAge)) {
    for (const end of [row.issue_id, row.related_issue_id]) {
      const { relation_type, issue_id } = relationSeenFrom(row, end);
      const issue = readable.get(issue_id);
      if (issue) found.get(end)?.push({ relation_type, issue });
    }
  }
  return found;
}

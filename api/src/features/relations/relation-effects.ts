import {
  Issue,
  IssueRelation,
  Project,
  relationSeenFrom,
  Trash,
  type RowChange,
} from '@slipway/shared-types';
import { defineTable } from '../../core/database/tables';
import {
  onChange,
  type Effect,
  type ServerTransaction,
} from '../../core/pipeline/server-transaction';
import { recordActivity } from '../activity/record-activity';

export const relationTable = defineTable(IssueRelation, {
  indexes: ['issue_id', 'related_issue_id', 'project_id', 'related_project_id'].map((field) => [
    { workspace_id: 1, [field]: 1 },
  ]),
});

function relationsTouching(tx: ServerTransaction, oneOf: string[]): IssueRelation[] {
  if (oneOf.length === 0) return [];
  const rows = [{ issue_id: { oneOf } }, { related_issue_id: { oneOf } }].flatMap((where) =>
    tx.list(IssueRelation, { where }),
  );
  return [...new Map(rows.map((row) => [row.id, row])).values()];
}

const followMovedIssues: Effect = (tx, changes) => {
  const ofIssues = changes.filter((change) => change.entity === Issue) as RowChange<Issue>[];
  const moved = ofIssues.flatMap(({ before, after }) =>
    before && after && before.project_id !== after.project_id ? after : [],
  );
  const homes = new Map(moved.map((issue) => [issue.id, issue.project_id]));
  for (const relation of relationsTouching(tx, [...homes.keys()])) {
    const project_id = homes.get(relation.issue_id) ?? relation.project_id;
    const related_project_id = homes.get(relation.related_issue_id) ?? relation.related_project_id;
    // The writer may still remember a row that went with a deleted project.
    if (!tx.get(Project, project_id) || !tx.get(Project, related_project_id)) continue;
    tx.put(IssueRelation, { ...relation, project_id, related_project_id });
  }
};

const clearWithPurgedIssues: Effect = (tx, changes) => {
  const ofTrash = changes.filter((change) => change.entity === Trash) as RowChange<Trash>[];
  const purged = ofTrash.flatMap(({ id, before, after }) =>
    before?.entity === Issue.name && !after && !tx.get(Issue, id) ? id : [],
  );
  for (const relation of relationsTouching(tx, purged)) tx.remove(IssueRelation, relation.id);
};

/** The project's sweep takes the rows that start in it. Nobody can read either kind any more. */
const clearWithDeletedProject = onChange(Project, (tx, { id, after }) => {
  if (after) return;
  const { workspace_id } = tx.context;
  const filter = { workspace_id, related_project_id: id, project_id: { $ne: id } };
  tx.alsoWrite(relationTable.store, { name: 'deleteMany', filter });
});

const recordOnBothEnds = onChange(IssueRelation, (tx, { before, after }) => {
  const relation = after ?? before;
  if (!relation || (before && after)) return;
  const ends = [relation.issue_id, relation.related_issue_id].flatMap(
    (issueId) => tx.get(Issue, issueId) ?? [],
  );
  if (ends.length < 2) return;
  for (const issue of ends) {
    const { relation_type, issue_id } = relationSeenFrom(relation, issue.id);
    const entry = after
      ? ({ verb: 'created', new_value: relation_type, new_identifier: issue_id } as const)
      : ({ verb: 'deleted', old_value: relation_type, old_identifier: issue_id } as const);
    recordActivity(tx, issue, { field: 'relation', ...entry });
  }
});

export const relationEffects = [
  followMovedIssues,
  clearWithPurgedIssues,
  clearWithDeletedProject,
  recordOnBothEnds,
];

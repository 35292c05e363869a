import { Issue, notFound, type Entity, type IssuePart } from '@slipway/shared-types';
import { defineTable, type Table } from '../../core/database/tables';
import type { ProjectScope } from '../../core/http/scopes';
import { onChange, type Effect } from '../../core/pipeline/server-transaction';
import { recordActivity } from '../activity/record-activity';
import { issueOf } from '../issues/issue-answers';

export function partTable<R extends IssuePart>(entity: Entity<R>): Table<R> {
  return defineTable(entity, {
    indexes: [[{ workspace_id: 1, issue_id: 1 }], [{ workspace_id: 1, project_id: 1 }]],
  });
}

/** The part that `{id}` in a path names, if it belongs to the issue that the path names. */
export async function partOf<R extends IssuePart>(
  request: ProjectScope,
  entity: Entity<R>,
): Promise<R> {
  const issue = await issueOf(request);
  const part = await request.reader.read(entity, request.param('id'));
  if (part.issue_id !== issue.id) throw notFound(entity.noun);
  return part;
}

/** Records what people do to a part, and not its following or being cleared with its issue. */
export function partActivity<R extends IssuePart>(
  entity: Entity<R>,
  field: 'link' | 'attachment',
  valueOf: (part: R) => string,
): Effect {
  return onChange(entity, (tx, { before, after }) => {
    const part = after ?? before;
    const issue = part && tx.get(Issue, part.issue_id);
    if (!issue) return;
    const [old_value, new_value] = [before, after].map((row) => row && valueOf(row));
    if (!before) recordActivity(tx, issue, { field, verb: 'created', new_value });
    else if (!after) recordActivity(tx, issue, { field, verb: 'deleted', old_value });
    else if (before.project_id === after.project_id) {
      recordActivity(tx, issue, { field, verb: 'updated', old_value, new_value });
    }
  });
}

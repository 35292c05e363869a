import { foldText, titleSortKey } from '@slipway/shared-types';
import type { AnyBulkWriteOperation, Db, Document } from 'mongodb';
import type { Migration } from '../core/database/migrations';

const BATCH = 1000;

const NEW_PROJECT_FIELDS = {
  logo_props: null,
  cover_image: null,
  priority: 'none',
  state_id: null,
  start_date: null,
  end_date: null,
  sort_order: 0,
  archived_at: null,
};

function newFieldsOf(issue: Document): Document {
  return {
    // The demo's issues lack the field unless they are due.
    target_date: issue.target_date ?? null,
    parent_id: null,
    cycle_id: null,
    module_ids: [],
    estimate_point: null,
    archived_at: null,
    is_draft: false,
    subscriber_ids: issue.assignee_ids,
    mention_ids: [],
    sub_issues_count: 0,
    link_count: 0,
    attachment_count: 0,
  };
}

async function rewrite(
  db: Db,
  name: string,
  filter: Document,
  fieldsOf: (row: Document) => Document,
): Promise<void> {
  const rows = db.collection(name);
  let writes: AnyBulkWriteOperation[] = [];
  for await (const row of rows.find(filter, { sort: { _id: 1 } })) {
    writes.push({ updateOne: { filter: { _id: row._id }, update: { $set: fieldsOf(row) } } });
    if (writes.length < BATCH) continue;
    await rows.bulkWrite(writes);
    writes = [];
  }
  if (writes.length > 0) await rows.bulkWrite(writes);
}

export const fullIssues: Migration = {
  description:
    'issues gain parents, an archive, subscribers, counts and planning; labels gain parents; projects gain a look, a state and dates',
  async run({ db }) {
    const issues = await db.createCollection('issue_rows');
    for (const { name = '', key } of await issues.indexes()) {
      if ('state_id' in key && !('derived.is_archived' in key)) await issues.dropIndex(name);
    }
    const isOld = { $exists: false };
    await rewrite(db, 'issue_rows', { is_draft: isOld }, (issue) => ({
      ...newFieldsOf(issue),
      'derived.is_archived': false,
      'derived.title': foldText(issue.name),
      'derived.name': titleSortKey(foldText(issue.name)),
    }));
    await rewrite(db, 'trash_rows', { child_ids: isOld }, ({ entity, row }) => ({
      child_ids: [],
      row: entity === 'issue' ? { ...row, ...newFieldsOf(row) } : row,
    }));
    await db.collection('label_rows').updateMany({ parent: isOld }, { $set: { parent: null } });
    await db
      .collection('project_rows')
      .updateMany({ priority: isOld }, { $set: NEW_PROJECT_FIELDS });
    await db
      .collection('workspace_rows')
      .updateMany(
        { is_project_grouping_enabled: isOld },
        { $set: { is_project_grouping_enabled: false } },
      );
  },
};

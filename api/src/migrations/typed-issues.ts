import type { Migration } from '../core/database/migrations';

export const typedIssues: Migration = {
  description: 'issues gain a type and custom properties; projects gain automations',
  async run({ db }) {
    const isOld = { $exists: false };
    for (const name of ['issue_rows', 'draft_rows']) {
      const fields = { type_id: null, property_values: {} };
      await db.collection(name).updateMany({ type_id: isOld }, { $set: fields });
    }
    await db
      .collection('trash_rows')
      .updateMany(
        { entity: 'issue', 'row.type_id': isOld },
        { $set: { 'row.type_id': null, 'row.property_values': {} } },
      );
    const switches = {
      is_issue_type_enabled: false,
      archive_in: 0,
      close_in: 0,
      default_state: null,
    };
    await db.collection('project_rows').updateMany({ close_in: isOld }, { $set: switches });
  },
};

import type { Document } from 'mongodb';
import type { Migration } from '../core/database/migrations';

/** An update that gives the page at `prefix` its new fields. The oldest page comes first. */
function newFieldsAt(prefix: string): Document[] {
  const fields = {
    logo_props: null,
    color: null,
    label_ids: [],
    is_locked: false,
    parent_id: null,
    sort_order: { $divide: [{ $toLong: { $toDate: `$${prefix}created_at` } }, 1000] },
    archived_at: null,
    mention_ids: [],
    linked_page_ids: [],
  };
  const named = Object.entries(fields).map(([field, value]) => [prefix + field, value]);
  return [{ $set: Object.fromEntries(named) }];
}

export const nestedPages: Migration = {
  description: 'pages gain a parent, an order, a look, labels, a lock and an archive',
  async run({ db }) {
    const isOld = { $exists: false };
    await db.collection('page_rows').updateMany({ is_locked: isOld }, newFieldsAt(''));
    await db
      .collection('trash_rows')
      .updateMany({ entity: 'page', 'row.is_locked': isOld }, newFieldsAt('row.'));
  },
};

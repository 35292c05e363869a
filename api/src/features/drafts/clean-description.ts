import type { Entity, Row } from '@slipway/shared-types';
import { cleanHtml } from '../../core/documents/html-conversion';
import { onChange, type Effect } from '../../core/pipeline/server-transaction';

/** For an entity whose rows hold their rich text themselves. */
export function cleanDescriptionOf<R extends Row & { description_html: string }>(
  entity: Entity<R>,
): Effect {
  return onChange(entity, (tx, { id, before, after }) => {
    const row = after?.description_html !== (before?.description_html ?? '') && tx.get(entity, id);
    if (row && row.description_html) {
      tx.put(entity, { ...row, description_html: cleanHtml(row.description_html) });
    }
  });
}

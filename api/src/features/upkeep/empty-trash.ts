import { documentName, fields, Issue, Page, SWEEP_STEP, Trash } from '@slipway/shared-types';
import { z } from 'zod';
import { dropDocuments } from '../../core/documents/document-stores';
import { AS_SYSTEM, defineServerMutation } from '../../core/pipeline/server-transaction';
import type { Services } from '../../core/services';
import { sweepIssueParts } from '../issues/issue-parts';
import { stepDroppingComments } from '../page-comments/page-comment-effects';

const purge = defineServerMutation({
  name: 'trash.purge',
  args: z.object({ ids: z.array(fields.id), before: fields.instant }),
  ...AS_SYSTEM,
  run(tx, { ids, before }) {
    const expired = ids
      .flatMap((id) => tx.get(Trash, id) ?? [])
      .filter((trash) => trash.created_at < before);
    const pageIds = expired.flatMap((trash) => (trash.entity === Page.name ? trash.id : []));
    // While comments remain, so does the trash, and the next round goes on with them.
    if (!stepDroppingComments(tx, pageIds)) return;
    for (const trash of expired) tx.remove(Trash, trash.id);
    sweepIssueParts(
      tx,
      expired.flatMap((trash) => (trash.entity === Issue.name ? (trash.row as Issue) : [])),
    );
    dropDocuments(
      tx,
      expired.map((trash) => documentName({ name: trash.entity }, trash.id)),
    );
  },
});

/** Removes for good, with its text, whatever was deleted before an instant. */
export async function emptyTrash(
  { tables, pipeline }: Services,
  before: string,
  stopping?: AbortSignal,
): Promise<void> {
  while (!stopping?.aborted) {
    const expired = await tables.find(
      Trash,
      { created_at: { $lt: before } },
      { limit: SWEEP_STEP },
    );
    const [first] = expired;
    if (!first) return;
    const ids = expired
      .filter((trash) => trash.workspace_id === first.workspace_id)
      .map((trash) => trash.id);
    const actor = { workspace_id: first.workspace_id, user_id: first.created_by };
    await pipeline.mutate(actor, purge, { ids, before }, { isBackground: true });
  }
}

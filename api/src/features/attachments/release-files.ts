import { Attachment, fields, Project, SWEEP_STEP, Trash } from '@slipway/shared-types';
import { z } from 'zod';
import { storedId } from '../../core/database/tables';
import { filesOf } from '../../core/files/disk-file-store';
import { fileRemovalJob } from '../../core/files/removal-job';
import { AS_SYSTEM, defineServerMutation } from '../../core/pipeline/server-transaction';
import type { Services } from '../../core/services';
import { fileKey, StoredFile } from './stored-file';

/** Decided in a transaction, where an attachment cannot be on its way out of the trash unseen. */
const release = defineServerMutation({
  name: 'attachment.release',
  args: z.object({ ids: z.array(fields.id), before: fields.instant }),
  ...AS_SYSTEM,
  run(tx, { ids, before }) {
    for (const file of ids.flatMap((id) => tx.get(StoredFile, id) ?? [])) {
      const holder = tx.get(Attachment, file.id) ?? tx.get(Trash, file.id);
      const isNeeded =
        file.status === 'awaited'
          ? file.created_at >= before
          : holder?.project_id && tx.get(Project, holder.project_id);
      if (!isNeeded) tx.update(StoredFile, file, { status: 'released' });
    }
  },
});

export const removeFileJob = fileRemovalJob({
  name: 'remove a file',
  entity: StoredFile,
  mutation: 'attachment.forget',
  keyOf: fileKey,
});

/** Lets go of uploads begun before an instant and never finished, and of files whose rows are gone. */
export async function releaseFiles(
  services: Services,
  before: Date,
  stopping?: AbortSignal,
): Promise<void> {
  const { tables, pipeline } = services;
  await filesOf(services).dropUnfinished(before);
  for (let after = ''; !stopping?.aborted;) {
    const page = { sort: { _id: 1 }, limit: SWEEP_STEP } as const;
    const found = await tables.find(StoredFile, { _id: { $gt: after } }, page);
    const [first] = found;
    if (!first) return;
    const { workspace_id, created_by } = first;
    const all = found.filter((file) => file.workspace_id === workspace_id).map((file) => file.id);
    after = storedId(workspace_id, all.at(-1) ?? first.id);

    const attached = await tables.getMany(Attachment, workspace_id, all);
    const ids = all.filter((id) => !attached.some((attachment) => attachment.id === id));
    if (ids.length === 0) continue;
    const args = { ids, before: before.toISOString() };
    await pipeline.mutate({ workspace_id, user_id: created_by }, release, args, {
      isBackground: true,
    });
  }
}

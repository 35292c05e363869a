import {
  can,
  defineServerEntity,
  fields,
  inProject,
  invalidField,
  isUploadedCover,
  Project,
  rowSchema,
} from '@slipway/shared-types';
import { z } from 'zod';
import { fileRemovalJob } from '../../core/files/removal-job';
import { AS_SYSTEM, defineServerMutation, onChange } from '../../core/pipeline/server-transaction';
import type { Services } from '../../core/services';
import { fileKey } from '../attachments/stored-file';

const coverFields = { project_id: fields.id, type: z.string(), size: z.int() };
const storedCoverSchema = rowSchema({ ...coverFields, status: z.enum(['kept', 'released']) });

/** Stands for an uploaded cover from before it enters the file store until after it has left. */
export type StoredCover = z.infer<typeof storedCoverSchema>;

export const StoredCover = defineServerEntity<StoredCover>({
  name: 'stored_cover',
  noun: 'Cover',
  schema: storedCoverSchema,
});

export const keepCover = defineServerMutation({
  name: 'cover.create',
  args: z.object({ id: fields.id, ...coverFields }),
  policy: inProject(can.manageProject),
  run: (tx, args) => void tx.create(StoredCover, { ...args, status: 'kept' }),
});

/** A project shows only its own uploads. One that it stops showing is kept a while longer, for undo. */
export const checkCover = onChange(Project, (tx, { before, after }) => {
  if (!after || before?.cover_image === after.cover_image) return;
  const coverOf = (name?: string | null): StoredCover | undefined =>
    name && isUploadedCover(name) ? tx.get(StoredCover, name) : undefined;
  const [former, cover] = [coverOf(before?.cover_image), coverOf(after.cover_image)];
  const isOwn = cover?.project_id === after.id && cover.status === 'kept';
  if (isUploadedCover(after.cover_image) && !isOwn) {
    throw invalidField('cover_image', 'This project has no such image. Upload it again.');
  }
  if (former) tx.touch(StoredCover, former);
});

const release = defineServerMutation({
  name: 'cover.release',
  args: z.object({ id: fields.id, before: fields.instant }),
  ...AS_SYSTEM,
  run(tx, { id, before }) {
    const cover = tx.get(StoredCover, id);
    if (!cover || cover.updated_at >= before) return;
    if (tx.get(Project, cover.project_id)?.cover_image === id) return;
    tx.update(StoredCover, cover, { status: 'released' });
  },
});

export const removeCoverJob = fileRemovalJob({
  name: 'remove a cover',
  entity: StoredCover,
  mutation: 'cover.forget',
  keyOf: fileKey,
});

/** Lets go of the covers that no project has shown since an instant. */
export async function releaseCovers(
  { tables, pipeline }: Services,
  before: Date,
  stopping?: AbortSignal,
): Promise<void> {
  const covers = await tables.find(StoredCover, { status: 'kept' });
  for (const { id, workspace_id, project_id, created_by } of covers) {
    if (stopping?.aborted) return;
    if ((await tables.get(Project, workspace_id, project_id))?.cover_image === id) continue;
    const args = { id, before: before.toISOString() };
    await pipeline.mutate({ workspace_id, user_id: created_by }, release, args, {
      isBackground: true,
    });
  }
}

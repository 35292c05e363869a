import {
  entities,
  fieldOf,
  fields,
  parseDocumentName,
  Project,
  SWEEP_STEP,
  Trash,
  type Transaction,
} from '@slipway/shared-types';
import { z } from 'zod';
import { storedId } from '../../core/database/tables';
import { fileRemovalJob } from '../../core/files/removal-job';
import { AS_SYSTEM, defineServerMutation } from '../../core/pipeline/server-transaction';
import type { Services } from '../../core/services';
import { TextFile, textFileKey } from './text-file';

function isStillThere(tx: Transaction, holder: string): boolean {
  const { entity: name, id } = parseDocumentName(holder);
  const entity = entities.get(name);
  const row = entity && (tx.get(entity, id) ?? tx.get(Trash, id));
  const projectId = row && fieldOf(row, 'project_id');
  return Boolean(projectId ? tx.get(Project, String(projectId)) : row);
}

const release = defineServerMutation({
  name: 'text_file.release',
  args: z.object({ ids: z.array(fields.id) }),
  ...AS_SYSTEM,
  run(tx, { ids }) {
    for (const file of ids.flatMap((id) => tx.get(TextFile, id) ?? [])) {
      const left = file.holders.filter((holder) => isStillThere(tx, holder));
      if (left.length === 0) tx.update(TextFile, file, { status: 'released' });
    }
  },
});

export const removeTextFileJob = fileRemovalJob({
  name: 'remove a text’s file',
  entity: TextFile,
  mutation: 'text_file.forget',
  keyOf: textFileKey,
});

/** Lets go of the files uploaded before an instant that no row holds, not even in the trash. */
export async function releaseTextFiles(
  { tables, pipeline }: Services,
  before: Date,
  stopping?: AbortSignal,
): Promise<void> {
  const isOld = { status: { $ne: 'released' }, created_at: { $lt: before.toISOString() } };
  for (let after = ''; !stopping?.aborted;) {
    const page = { sort: { _id: 1 }, limit: SWEEP_STEP } as const;
    const found = await tables.find(TextFile, { ...isOld, _id: { $gt: after } }, page);
    const [first] = found;
    if (!first) return;
    const { workspace_id, created_by: user_id } = first;
    const ids = found.filter((file) => file.workspace_id === workspace_id).map((file) => file.id);
    after = storedId(workspace_id, ids.at(-1) ?? first.id);
    await pipeline.mutate({ workspace_id, user_id }, release, { ids }, { isBackground: true });
  }
}

import {
  Activity,
  Attachment,
  Comment,
  Cycle,
  fields,
  Issue,
  Member,
  Reaction,
  Refusal,
  Worklog,
  type Entity,
} from '@slipway/shared-types';
import { z } from 'zod';
import type { RowJob } from '../../../core/jobs/job';
import {
  AS_SYSTEM,
  defineServerMutation,
  type ServerTransaction,
} from '../../../core/pipeline/server-transaction';
import type { Services } from '../../../core/services';
import { transitionStore } from '../../issues/state-transitions';
import { ImportRow } from '../import-row';
import { slicesOf } from '../import-step';
import { Receipt } from '../receipts';
import { receiptsOf } from './preview-removal';
import { REMOVERS } from './remove-rows';

const ROWS_PER_STEP = 100;
const NAMING_FIELDS: [Entity, string[]][] = [
  [Issue, ['created_by', 'updated_by', 'assignee_ids', 'subscriber_ids', 'mention_ids']],
  [Comment, ['actor']],
  [Attachment, ['created_by']],
  [Worklog, ['logged_by']],
  [Reaction, ['actor']],
  [Activity, ['actor']],
  [Cycle, ['owned_by']],
];

/** Asking for the removal was checked, and half of one would be of no use to anybody. */
const removalStep = defineServerMutation({
  name: 'import.removal',
  args: z.object({
    id: fields.id,
    work: z.custom<(tx: ServerTransaction, job: ImportRow) => void>(),
  }),
  ...AS_SYSTEM,
  run(tx, { id, work }) {
    const job = tx.get(ImportRow, id);
    if (job?.removal !== 'removing')
      throw new Refusal('conflict', 'This import is not being removed.');
    work(tx, job);
  },
});

/** Those of some placeholders whom no other import's rows name. */
async function unnamed(
  { tables }: Services,
  workspace_id: string,
  ids: string[],
): Promise<string[]> {
  const left = new Set(ids);
  for (const [entity, names] of NAMING_FIELDS) {
    for (const field of names)
      for (const id of await tables
        .collection(entity)
        .distinct(field, { workspace_id, [field]: { $in: ids } }))
        left.delete(id);
  }
  return [...left];
}

export const removalJob: RowJob<ImportRow> = {
  name: 'remove an import',
  entity: ImportRow,
  where: { removal: 'removing' },
  async runFor(services, job, stopping) {
    const { id, workspace_id, project_id, initiator_id: user_id } = job;
    const step = (work: (tx: ServerTransaction, row: ImportRow) => void): Promise<unknown> =>
      services.pipeline.mutate(
        { workspace_id, user_id },
        removalStep,
        { id, work },
        { isBackground: true },
      );

    for (const [entity, remove] of REMOVERS) {
      // The receipts go last, so that after a crash they still say what is left to do.
      for await (const receipts of receiptsOf(services, job, entity)) {
        const all = receipts.map((receipt) => receipt.row_id);
        const ids = entity === Member ? await unnamed(services, workspace_id, all) : all;
        for (const some of slicesOf(ids, ROWS_PER_STEP)) {
          if (stopping.aborted) return;
          await step((tx) => remove(tx, some, project_id));
        }
        if (entity === Issue)
          await services.database
            .collection(transitionStore)
            .deleteMany({ workspace_id, project_id, issue_id: { $in: ids } });
        await step((tx) => receipts.forEach((receipt) => tx.remove(Receipt, receipt.id)));
      }
    }
    await step((tx, row) => tx.update(ImportRow, row, { removal: 'removed' }));
  },
};

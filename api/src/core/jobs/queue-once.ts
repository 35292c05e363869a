import type { Job as AgendaJob } from 'agenda';
import type { Collection, ObjectId } from 'mongodb';
import { isDuplicateKey } from '../database/database';

/** A periodic job has only its name. */
const IDENTITY = { name: 1, 'data.workspace_id': 1, 'data.id': 1, 'data.turn': 1 } as const;

/** Agenda looks before it inserts, so without this index two servers can both insert a job. */
export async function forbidCopies(queue: Collection): Promise<void> {
  const copies = queue.aggregate<{ ids: ObjectId[] }>([
    { $sort: { _id: 1 } },
    { $group: { _id: Object.keys(IDENTITY).map((field) => `$${field}`), ids: { $push: '$_id' } } },
    { $match: { 'ids.1': { $exists: true } } },
  ]);
  for await (const { ids } of copies) await queue.deleteMany({ _id: { $in: ids.slice(1) } });
  await queue.createIndex(IDENTITY, { unique: true });
}

/** Leaves the job as it is if it is queued already: saving over it would lift a server's lock. */
export async function queueOnce<Data>(job: AgendaJob<Data>): Promise<void> {
  const fields = Object.entries(job.attrs.data ?? {}).map(([field, value]) => [
    `data.${field}`,
    value,
  ]);
  try {
    await job.unique(Object.fromEntries(fields), { insertOnly: true }).save();
  } catch (error) {
    if (!isDuplicateKey(error)) throw error;
  }
}

import type { Services } from '../services';
import { cursorStore, type DatedEntry } from './change-log';

/**
 * Acts on each workspace's change log, outside the commits: in order, on one server at a time, from
 * a stored cursor that retention never passes. It hears of a workspace once `startConsuming` has
 * been called for it.
 */
export interface LogConsumer {
  /** Part of the stored cursor's id, so it never changes. */
  name: string;
  /** While this is false, the cursor moves on and nothing is read. */
  isWanted(services: Services, workspaceId: string): Promise<boolean>;
  /**
   * The cursor moves once this resolves. After a crash or a throw the same entries come again, so
   * what it stores is best keyed by their `seq`. Later entries wait for it.
   */
  consume(
    services: Services,
    workspaceId: string,
    entries: readonly DatedEntry[],
    stopping: AbortSignal,
  ): Promise<void>;
}

export function cursorIdOf({ name }: Pick<LogConsumer, 'name'>, workspaceId: string): string {
  return `${workspaceId}:${name}`;
}

/**
 * Call this before storing whatever makes `isWanted` true. It can be repeated, and gives the log's
 * position: every later entry reaches the consumer, and so may a few earlier ones.
 */
export async function startConsuming(
  { database, changeLog }: Services,
  consumer: Pick<LogConsumer, 'name'>,
  workspace_id: string,
): Promise<number> {
  const { seq } = await changeLog.counterOf(workspace_id);
  const $setOnInsert = { workspace_id, consumer: consumer.name, seq, holder: '', held_until: 0 };
  await database
    .collection(cursorStore)
    .updateOne({ _id: cursorIdOf(consumer, workspace_id) }, { $setOnInsert }, { upsert: true });
  changeLog.cursorOpened.emit({ workspace_id, consumer: consumer.name });
  return seq;
}

import type { Logger } from '../config/logger';
import { StartError } from '../config/start-error';
import { defineStore, type Database } from './database';

/** Takes the database from one format to the next. After a crash it runs again, so it must be repeatable. */
export interface Migration {
  description: string;
  run(database: Database): Promise<void>;
}

export const formatStore = defineStore<{ _id: string; version: number }>('format', {
  _id: String,
  version: { type: Number, required: true },
});

export async function migrate(
  database: Database,
  log: Logger,
  migrations: readonly Migration[],
): Promise<void> {
  const current = migrations.length + 1;
  const format = database.model(formatStore);
  const { version } = await format
    .findByIdAndUpdate(
      'database',
      { $setOnInsert: { version: current } },
      { upsert: true, returnDocument: 'after' },
    )
    .orFail();
  if (version > current) {
    throw new StartError(
      `This database was written by a newer Slipway (format ${version}; this release reads up to ${current}), so run that release or a later one.`,
    );
  }

  for (const [index, migration] of migrations.entries()) {
    const reached = index + 2;
    if (reached <= version) continue;
    log.info({ format: reached }, `Migrating: ${migration.description}`);
    await migration.run(database);
    await format.updateOne({ _id: 'database' }, { $max: { version: reached } });
  }
}

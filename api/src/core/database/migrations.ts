import type { FindOptions } from 'mongodb';
import type { Logger } from '../config/logger';
import { StartError } from '../config/start-error';
import { defineStore, type Database } from './database';
import { Lease } from './lease';

/** Takes the database from one format to the next. After a crash it runs again, so it must be repeatable. */
export interface Migration {
  description: string;
  run(database: Database): Promise<void>;
}

export const formatStore = defineStore<{ _id: string; version: number }>('format', {
  _id: String,
  version: { type: Number, required: true },
});

/** The format that a release with these migrations writes. */
export function formatOf(migrations: readonly Migration[]): number {
  return migrations.length + 1;
}

/** Nothing for a database that no server has started on. */
export async function storedFormat(
  database: Database,
  options?: FindOptions,
): Promise<number | undefined> {
  const stored = await database.collection(formatStore).findOne({ _id: 'database' }, options);
  return stored?.version;
}

export function demandKnownFormat(version: number, current: number): void {
  if (version <= current) return;
  throw new StartError(
    `This database was written by a newer Slipway (format ${version}; this release reads up to ${current}), so run that release or a later one.`,
  );
}

/** Of several servers that start at once, one migrates and the others wait for it. */
export async function migrate(
  database: Database,
  log: Logger,
  migrations: readonly Migration[],
): Promise<void> {
  const current = formatOf(migrations);
  const format = database.collection(formatStore);
  const filter = { _id: 'database' };
  const readFormat = async (): Promise<number> => {
    const version = (await storedFormat(database)) ?? current;
    demandKnownFormat(version, current);
    return version;
  };
  await format.updateOne(filter, { $setOnInsert: { version: current } }, { upsert: true });
  if ((await readFormat()) === current) return;

  const onWait = (): void => log.info('Waiting for the migration that another process has begun');
  const lease = await Lease.take(database, 'migration', { onWait });
  try {
    const version = await readFormat();
    for (const [index, migration] of migrations.entries()) {
      const reached = index + 2;
      if (reached <= version) continue;
      log.info({ format: reached }, `Migrating: ${migration.description}`);
      await migration.run(database);
      await lease.confirm();
      await format.updateOne(filter, { $max: { version: reached } });
    }
  } finally {
    await lease.release();
  }
}

import { Trash, TRASH_DAYS } from '@slipway/shared-types';
import { defineTable } from '../../core/database/tables';
import type { Feature } from '../../core/feature';
import { emptyTrash } from './empty-trash';
import { sweepJob } from './sweeps';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

function daysAgo(days: number): string {
  return new Date(Date.now() - days * 24 * HOUR_MS).toISOString();
}

export const upkeep: Feature = {
  name: 'Upkeep',
  tables: [
    defineTable(Trash, { indexes: [[{ workspace_id: 1, project_id: 1 }], [{ created_at: 1 }]] }),
  ],
  jobs: [
    sweepJob,
    {
      name: 'save documents',
      everyMs: MINUTE_MS,
      async run({ documents, cluster }) {
        // A server may have died between storing an update and relaying it.
        for (const name of await documents.saver.saveAll()) cluster?.publish('document', name);
      },
    },
    {
      name: 'empty the trash',
      everyMs: HOUR_MS,
      run: (services, stopping) => emptyTrash(services, daysAgo(TRASH_DAYS), stopping),
    },
    {
      name: 'trim the change log',
      everyMs: HOUR_MS,
      async run({ changeLog, settings }) {
        const oldest = daysAgo(settings.LOG_RETENTION_DAYS);
        for (const { _id } of await changeLog.counters()) await changeLog.dropBefore(_id, oldest);
      },
    },
  ],
};

import { defineTable } from '../../core/database/tables';
import type { Feature } from '../../core/feature';
import { importJob } from './import-job';
import { importRoutes } from './import-routes';
import { ImportRow } from './import-row';
import { IMPORT_STORES } from './import-stores';
import { importUpkeep } from './import-upkeep';
import { handOverJob } from './placeholders/hand-over';
import { Placeholder } from './placeholders/placeholder';
import { placeholderRoutes } from './placeholders/placeholder-routes';
import { receiptTable } from './receipts';
import { removalJob } from './removal/removal-job';
import { UploadRow } from './whole-exports/upload-row';
import { uploadRoutes } from './whole-exports/upload-routes';

export const imports: Feature = {
  name: 'Imports',
  tables: [
    defineTable(ImportRow, { indexes: [[{ workspace_id: 1, project_id: 1 }], [{ end_time: 1 }]] }),
    defineTable(Placeholder, { indexes: [[{ workspace_id: 1 }], [{ is_handing_over: 1 }]] }),
    defineTable(UploadRow, { indexes: [[{ workspace_id: 1 }]] }),
    receiptTable,
  ],
  stores: IMPORT_STORES,
  jobs: [importJob, removalJob, handOverJob, importUpkeep],
  routes: [...importRoutes, ...uploadRoutes, ...placeholderRoutes],
};

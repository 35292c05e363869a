import { Attachment } from '@slipway/shared-types';
import { defineTable } from '../../core/database/tables';
import type { Feature } from '../../core/feature';
import { partActivity, partTable } from '../links/serving-parts';
import { attachmentRoutes } from './attachment-routes';
import { releaseFiles, removeFileJob } from './release-files';
import { StoredFile } from './stored-file';
import { uploadRoute } from './upload-route';

const HOUR_MS = 3600_000;

export const attachments: Feature = {
  name: 'Attachments',
  tables: [partTable(Attachment), defineTable(StoredFile, { indexes: [[{ status: 1 }]] })],
  effects: [partActivity(Attachment, 'attachment', (attachment) => attachment.name)],
  routes: [...attachmentRoutes, uploadRoute],
  jobs: [
    removeFileJob,
    {
      name: 'release files',
      everyMs: HOUR_MS,
      run: (services, stopping) =>
        releaseFiles(services, new Date(Date.now() - 24 * HOUR_MS), stopping),
    },
  ],
};

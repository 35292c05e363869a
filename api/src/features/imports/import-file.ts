import { createWriteStream } from 'node:fs';
import { copyFile, mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Row } from '@slipway/shared-types';
import type { Settings } from '../../core/config/settings';
import { filesOf } from '../../core/files/disk-file-store';
import type { Services } from '../../core/services';

type Job = Pick<Row, 'workspace_id' | 'id'>;

export function importsFolder({ DATA_DIR }: Settings): string {
  return join(DATA_DIR, 'imports');
}

function keyOf({ workspace_id, id }: Job): string {
  return `${workspace_id}/import-${id}`;
}

/** Where the uploaded file stays until its import has ended. */
export async function importFilePath(settings: Settings, importId: string): Promise<string> {
  await mkdir(importsFolder(settings), { recursive: true });
  return join(importsFolder(settings), importId);
}

/** With S3 the file moves there, because any server may run the job. */
export async function shareImportFile(services: Services, job: Job): Promise<void> {
  if (!services.settings.S3_BUCKET) return;
  const path = await importFilePath(services.settings, job.id);
  await filesOf(services).put(keyOf(job), (draft) => copyFile(path, draft));
  await rm(path);
}

/** The path of the file on this server, until `releaseImportFile`. */
export async function fetchImportFile(services: Services, job: Job): Promise<string> {
  const path = await importFilePath(services.settings, job.id);
  const bytes = services.settings.S3_BUCKET && (await filesOf(services).read(keyOf(job)));
  if (bytes) await pipeline(bytes, createWriteStream(path, { mode: 0o600 }));
  return path;
}

export async function releaseImportFile({ settings }: Services, job: Job): Promise<void> {
  if (settings.S3_BUCKET) await rm(await importFilePath(settings, job.id), { force: true });
}

export async function removeImportFile(services: Services, job: Job): Promise<void> {
  await rm(await importFilePath(services.settings, job.id), { force: true });
  if (services.settings.S3_BUCKET) await filesOf(services).remove(keyOf(job));
}

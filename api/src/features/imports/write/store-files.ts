import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import {
  attachmentFields,
  derivedId,
  LIMITS,
  textFilePath,
  UNKNOWN_FILE_TYPE,
} from '@slipway/shared-types';
import { filesOf } from '../../../core/files/disk-file-store';
import {
  SourceError,
  type SourceAttachment,
  type SourceIssue,
} from '../../../integrations/importers/source';
import { fileKey, StoredFile } from '../../attachments/stored-file';
import { keepTextFile, TextFile, textFileKey } from '../../text-files/text-file';
import { defineStep, type Run } from '../import-step';
import type { Pulled } from '../read/pull-source';
import { nameFrom } from '../read/source-keys';
import { Receipt } from '../receipts';
import { filesMarkedIn } from './resolve-marks';

const TOO_LARGE = `It is larger than the ${LIMITS.attachmentBytes / 2 ** 20} MB that an attachment can be.`;
const IMAGE_TYPES: Record<string, string> = {
  png: 'image/png',
  jpg: 'image/jpeg',
  jpeg: 'image/jpeg',
  gif: 'image/gif',
  webp: 'image/webp',
};

type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
type Facts = Pick<StoredFile, 'name' | 'type' | 'size'>;

/** An attachment whose bytes have been dealt with. */
export interface FetchedFile extends Facts {
  source: SourceAttachment;
  receipt_id: string;
  /** New with each run, because a removed import's files are let go in the background. */
  row_id: string;
  outcome: 'stored' | 'known' | 'linked' | 'failed';
  reason?: string;
  /** Of its copy for texts, if one shows it. */
  path?: string;
}

/** Stands for the file before its first byte arrives, so that a run that ends here leaves nothing. */
const announce = defineStep<Pick<StoredFile, 'id' | 'issue_id'> & Facts>(
  'import.file',
  ({ tx }, file) => {
    if (!tx.get(StoredFile, file.id)) tx.create(StoredFile, { ...file, status: 'awaited' });
  },
);

async function copy(bytes: Bytes, path: string, signal: AbortSignal): Promise<number> {
  let size = 0;
  async function* counted(): AsyncGenerator<Uint8Array> {
    for await (const chunk of bytes) {
      if ((size += chunk.length) > LIMITS.attachmentBytes) throw new SourceError(TOO_LARGE);
      yield chunk;
    }
  }
  await pipeline(counted, createWriteStream(path, { mode: 0o600 }), { signal });
  return size;
}

function factsOf({ name, content_type, size }: SourceAttachment): Facts {
  const given = attachmentFields.type.safeParse(content_type ?? '').data ?? UNKNOWN_FILE_TYPE;
  const guessed = IMAGE_TYPES[name.split('.').at(-1)?.toLowerCase() ?? ''];
  return {
    name: nameFrom(name),
    type: given === UNKNOWN_FILE_TYPE ? (guessed ?? given) : given,
    size: size ?? 0,
  };
}

/** Texts hold files of their own, which outlive the attachment. */
async function copyForTexts(
  { services, job, signal }: Run,
  file: FetchedFile,
): Promise<string | undefined> {
  const { workspace_id, initiator_id: user_id } = job;
  const place = { workspace_id, id: derivedId(file.row_id, 'text') };
  const files = filesOf(services);
  if (await files.has(textFileKey(place))) return textFilePath(place);
  if ((await services.tables.get(TextFile, workspace_id, place.id))?.status === 'released')
    return undefined;
  const bytes = await files.read(fileKey({ workspace_id, id: file.row_id }));
  if (!bytes) return undefined;
  await files.put(textFileKey(place), async (path) => {
    const args = {
      id: place.id,
      name: file.name,
      type: file.type,
      size: await copy(bytes, path, signal),
      holders: [],
    };
    await services.pipeline.mutate({ workspace_id, user_id }, keepTextFile, args, {
      isBackground: true,
    });
  });
  return textFilePath(place);
}

async function fetchFile(
  run: Run,
  pulled: Pulled,
  issue_id: string,
  source: SourceAttachment,
): Promise<FetchedFile> {
  const { services, job, signal } = run;
  const receipt_id = derivedId(issue_id, 'attachment', source.id);
  const facts = factsOf(source);
  const file = {
    ...facts,
    source,
    receipt_id,
    row_id: derivedId(receipt_id, job.id, job.run ?? 0),
  };
  const receipt = await services.tables.get(Receipt, job.workspace_id, receipt_id);
  if (receipt) return { ...file, row_id: receipt.row_id, outcome: 'known' };

  const { base64 } = source;
  const open =
    base64 === undefined
      ? (source.open ?? pulled.openAttachment)
      : (): Bytes => [Buffer.from(base64, 'base64')];
  if (!open || source.is_external) return { ...file, outcome: 'linked' };
  if (file.size > LIMITS.attachmentBytes) return { ...file, outcome: 'failed', reason: TOO_LARGE };
  if (job.is_dry_run) return { ...file, outcome: 'stored' };
  await announce(run, { id: file.row_id, issue_id, ...facts });
  try {
    await filesOf(services).put(fileKey({ ...job, id: file.row_id }), async (path) => {
      file.size = await copy(await open(source), path, signal);
    });
  } catch (error) {
    // A fault of this server's disk ends the job; one of the download skips the file.
    if (
      signal.aborted ||
      !(error instanceof Error) ||
      'path' in error ||
      ('syscall' in error && error.syscall === 'write')
    )
      throw error;
    const reason =
      error instanceof SourceError ? error.message : `Its download failed: ${error.message}.`;
    return { ...file, outcome: 'failed', reason };
  }
  return { ...file, outcome: 'stored' };
}

/** Puts the bytes of an issue's attachments into the file store, ahead of the rows that name them. */
export async function fetchFiles(
  run: Run,
  pulled: Pulled,
  issueId: string,
  issue: SourceIssue,
): Promise<FetchedFile[]> {
  if (!issue.attachments?.length) return [];
  const texts = [issue.description_html, ...(issue.comments ?? []).map((comment) => comment.html)];
  const marked = new Set(texts.flatMap(filesMarkedIn));
  const files: FetchedFile[] = [];
  for (const source of issue.attachments) {
    const file = await fetchFile(run, pulled, issueId, source);
    const isShown = marked.has(source.id) || marked.has(source.name);
    if (isShown && !run.job.is_dry_run) file.path = await copyForTexts(run, file);
    files.push({ ...file, source: { ...source, base64: undefined } });
  }
  return files;
}

import {
  Attachment,
  attachmentFields,
  defineServerEntity,
  demandAttachableSize,
  editableIssue,
  fields,
  Issue,
  notFound,
  rowSchema,
  type Transaction,
} from '@slipway/shared-types';
import { z } from 'zod';
import { defineServerMutation } from '../../core/pipeline/server-transaction';

const storedFileSchema = rowSchema({
  issue_id: fields.id,
  ...attachmentFields,
  status: z.enum(['awaited', 'attached', 'released']),
});

/**
 * Stands for a file from before its first byte arrives until after its last is removed, so that
 * none is ever lost track of. Its attachment has the same id.
 */
export type StoredFile = z.infer<typeof storedFileSchema>;

export const StoredFile = defineServerEntity<StoredFile>({
  name: 'stored_file',
  noun: 'Upload',
  schema: storedFileSchema,
});

export function fileKey(file: Pick<StoredFile, 'workspace_id' | 'id'>): string {
  return `${file.workspace_id}/${file.id}`;
}

const ofIssue = z.object({ id: fields.id, issue_id: fields.id });
type OfIssue = z.infer<typeof ofIssue>;

const editsIssue = (tx: Transaction, args: OfIssue): unknown => editableIssue(tx, args.issue_id);

/** Whether this is a file that the user has announced for the issue, and not given up. */
export function isOwnUpload(
  file: StoredFile | undefined,
  issueId: string,
  userId: string,
): file is StoredFile {
  return file?.issue_id === issueId && file.created_by === userId && file.status !== 'released';
}

function ownUpload(tx: Transaction, { id, issue_id }: OfIssue): StoredFile {
  const file = tx.get(StoredFile, id);
  if (!isOwnUpload(file, issue_id, tx.context.actor_id)) throw notFound(Attachment.noun);
  return file;
}

export const announceFile = defineServerMutation({
  name: 'attachment.announce',
  args: ofIssue.extend(attachmentFields),
  policy: editsIssue,
  run(tx, args) {
    demandAttachableSize(args.size);
    tx.create(StoredFile, { ...args, status: 'awaited' });
  },
});

/** For a file whose bytes are in the store. A repeat changes nothing. */
export const attachFile = defineServerMutation({
  name: 'attachment.create',
  args: ofIssue,
  policy: editsIssue,
  run(tx, args) {
    const file = ownUpload(tx, args);
    if (file.status === 'attached') return;
    const { id, issue_id, name, size, type } = tx.update(StoredFile, file, { status: 'attached' });
    const { project_id } = tx.read(Issue, issue_id);
    tx.create(Attachment, { id, project_id, issue_id, name, size, type });
  },
});

export const cancelUpload = defineServerMutation({
  name: 'attachment.cancel',
  args: ofIssue,
  policy: editsIssue,
  run(tx, args) {
    const file = ownUpload(tx, args);
    if (file.status !== 'awaited') throw notFound(Attachment.noun);
    tx.update(StoredFile, file, { status: 'released' });
  },
});

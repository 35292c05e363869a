import { z } from 'zod';
import { name } from '../../fields';
import { LIMITS } from '../../limits';
import { Refusal } from '../../refusal';
import { rowSchema } from '../../sync/entity';
import { Issue } from '../issue/issue';
import { defineIssuePart, issuePartFields } from '../issue/issue-parts';
import { trashMutationsOf } from '../issue/part-trash';

export const UNKNOWN_FILE_TYPE = 'application/octet-stream';

export const attachmentFields = {
  name,
  size: z.int().min(0),
  /** As the uploader gave it. Browsers give none for a kind of file that they do not know. */
  type: z
    .string()
    .overwrite((type) => type.split(';')[0]?.trim().toLowerCase() || UNKNOWN_FILE_TYPE)
    .regex(/^[\w.+-]{1,127}\/[\w!#$&^.+-]{1,127}$/, 'must be a media type such as image/png'),
};

export const attachmentSchema = rowSchema({ ...issuePartFields, ...attachmentFields });

/** Only the server creates one, once it holds the file. */
export type Attachment = z.infer<typeof attachmentSchema>;

export const Attachment = defineIssuePart<Attachment>({
  name: 'attachment',
  noun: 'Attachment',
  schema: attachmentSchema,
  countedIn: ({ issue_id }) => ({ entity: Issue, id: issue_id, field: 'attachment_count' }),
});

export const { remove: deleteAttachment, restore: restoreAttachment } =
  trashMutationsOf(Attachment);

export function demandAttachableSize(size: number): void {
  if (size <= LIMITS.attachmentBytes) return;
  const sentence = `An attachment can be at most ${LIMITS.attachmentBytes / 2 ** 20} MB.`;
  throw new Refusal('too_large', sentence, { fields: { size: sentence } });
}

export function attachmentsPath(slug: string, issue: Pick<Issue, 'id' | 'project_id'>): string {
  const project = `${encodeURIComponent(slug)}/projects/${issue.project_id}`;
  return `/api/assets/v2/workspaces/${project}/issues/${issue.id}/attachments`;
}

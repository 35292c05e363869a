import {
  Attachment,
  attachmentFields,
  attachmentSchema,
  attachmentsPath,
  can,
  compareByAge,
  deleteAttachment,
  fields,
  notFound,
  Refusal,
  UNKNOWN_FILE_TYPE,
} from '@slipway/shared-types';
import { z } from 'zod';
import { filesOf } from '../../core/files/disk-file-store';
import { sendFile } from '../../core/files/send-file';
import { projectRoute, type Route } from '../../core/http/route';
import { rowAfter } from '../../core/http/row-routes';
import type { ProjectScope } from '../../core/http/scopes';
import { issueOf } from '../issues/issue-answers';
import { partOf } from '../links/serving-parts';
import {
  announceFile,
  attachFile,
  cancelUpload,
  fileKey,
  isOwnUpload,
  StoredFile,
} from './stored-file';
import { uploadUrl } from './upload-route';

const base = '/api/assets/v2/workspaces/{slug}/projects/{project_id}';
const path = '/issues/{issue_id}/attachments';

const answer = attachmentSchema.extend({ asset_url: z.string() });

function answerFor(request: ProjectScope, attachment: Attachment): z.infer<typeof answer> {
  const issue = { id: attachment.issue_id, project_id: request.projectId };
  const address = `${attachmentsPath(request.param('slug'), issue)}/${attachment.id}/`;
  return { ...attachment, asset_url: request.services.address.url(address, request.ctx.req) };
}

function fileOf(request: ProjectScope): Promise<StoredFile | undefined> {
  return request.services.tables.get(StoredFile, request.workspaceId, request.param('id'));
}

export const attachmentRoutes: Route[] = [
  projectRoute({
    method: 'GET',
    base,
    path,
    summary: 'List an issue’s attachments',
    permission: can.readProject,
    answer: z.array(answer),
    async handle(request) {
      const issue = await issueOf(request);
      const rows = await request.reader.list(Attachment, { issue_id: issue.id });
      return rows.toSorted(compareByAge).map((row) => answerFor(request, row));
    },
  }),
  projectRoute({
    method: 'POST',
    base,
    path,
    summary: 'Announce a file, and get the address to send it to',
    permission: can.editProjectWork,
    body: z.strictObject({
      ...attachmentFields,
      type: attachmentFields.type.default(UNKNOWN_FILE_TYPE),
    }),
    answer: z.object({
      asset_id: fields.id,
      attachment: answer,
      upload_data: z.object({ url: z.string(), fields: z.record(z.string(), z.string()) }),
    }),
    status: 201,
    async handle(request) {
      const { services, workspaceId, body } = request;
      const issue = await issueOf(request);
      const id = request.attempt.newId();
      await request.mutate(announceFile, { ...body, id, issue_id: issue.id });
      const file = await services.tables.get(StoredFile, workspaceId, id);
      if (!file) throw notFound(StoredFile.noun);
      const { status: _status, ...row } = file;
      return {
        asset_id: id,
        attachment: answerFor(request, { ...row, project_id: issue.project_id }),
        upload_data: { url: uploadUrl(request, file), fields: {} },
      };
    },
  }),
  projectRoute({
    method: 'PATCH',
    base,
    path: `${path}/{id}`,
    summary: 'Mark a file as uploaded, which attaches it',
    permission: can.editProjectWork,
    answer,
    async handle(request) {
      const issue = await issueOf(request);
      const file = await fileOf(request);
      if (!isOwnUpload(file, issue.id, request.caller.user_id)) throw notFound(Attachment.noun);
      if (!(await filesOf(request.services).has(fileKey(file)))) {
        throw new Refusal('conflict', 'The file has not arrived. Send it to its upload address.');
      }
      const done = await request.mutate(attachFile, { id: file.id, issue_id: issue.id });
      return answerFor(request, await rowAfter(request, done, Attachment, file.id));
    },
  }),
  projectRoute({
    method: 'GET',
    base,
    path: `${path}/{id}`,
    summary: 'Download an attachment',
    permission: can.readProject,
    query: z.strictObject({ disposition: z.enum(['attachment', 'inline']).default('attachment') }),
    sendsFile: true,
    async handle(request) {
      const { ctx, services, query } = request;
      const attachment = await partOf(request, Attachment);
      const file = { ...attachment, key: fileKey(attachment) };
      await sendFile(ctx, filesOf(services), file, query.disposition);
    },
  }),
  projectRoute({
    method: 'DELETE',
    base,
    path: `${path}/{id}`,
    summary: 'Delete an attachment, or cancel its upload',
    permission: can.editProjectWork,
    async handle(request) {
      const file = await fileOf(request);
      if (file?.status === 'awaited') {
        const issue = await issueOf(request);
        await request.mutate(cancelUpload, { id: file.id, issue_id: issue.id });
      } else {
        await request.mutate(deleteAttachment, { id: (await partOf(request, Attachment)).id });
      }
    },
  }),
];

import {
  can,
  compareByAge,
  createIssueLink,
  deleteIssueLink,
  fields,
  IssueLink,
  issueLinkPatch,
  issueLinkSchema,
  newIssueLink,
  updateIssueLink,
} from '@slipway/shared-types';
import { z } from 'zod';
import type { Feature } from '../../core/feature';
import { projectRoute } from '../../core/http/route';
import { ignoringReadOnly, rowAfter } from '../../core/http/row-routes';
import { issueOf } from '../issues/issue-answers';
import { partActivity, partOf, partTable } from './serving-parts';

const path = '/issues/{issue_id}/issue-links';

export const links: Feature = {
  name: 'Links',
  tables: [partTable(IssueLink)],
  effects: [partActivity(IssueLink, 'link', (link) => link.url)],
  routes: [
    projectRoute({
      method: 'GET',
      path,
      summary: 'List an issue’s links',
      permission: can.readProject,
      answer: z.array(issueLinkSchema),
      async handle(request) {
        const issue = await issueOf(request);
        const rows = await request.reader.list(IssueLink, { issue_id: issue.id });
        return rows.toSorted(compareByAge);
      },
    }),
    projectRoute({
      method: 'POST',
      path,
      summary: 'Add a link to an issue',
      permission: can.editProjectWork,
      body: ignoringReadOnly(newIssueLink.extend({ id: fields.id.optional() }), issueLinkSchema),
      answer: issueLinkSchema,
      status: 201,
      async handle(request) {
        const issue = await issueOf(request);
        const { id = request.attempt.newId(), ...given } = request.body;
        const done = await request.mutate(createIssueLink, { ...given, id, issue_id: issue.id });
        return rowAfter(request, done, IssueLink, id);
      },
    }),
    projectRoute({
      method: 'GET',
      path: `${path}/{id}`,
      summary: 'Read a link',
      permission: can.readProject,
      answer: issueLinkSchema,
      handle: (request) => partOf(request, IssueLink),
    }),
    projectRoute({
      method: 'PATCH',
      path: `${path}/{id}`,
      summary: 'Change a link',
      permission: can.editProjectWork,
      body: ignoringReadOnly(issueLinkPatch, issueLinkSchema),
      answer: issueLinkSchema,
      async handle(request) {
        const { id } = await partOf(request, IssueLink);
        const done = await request.mutate(updateIssueLink, { id, patch: request.body });
        return rowAfter(request, done, IssueLink, id);
      },
    }),
    projectRoute({
      method: 'DELETE',
      path: `${path}/{id}`,
      summary: 'Delete a link',
      permission: can.editProjectWork,
      async handle(request) {
        await request.mutate(deleteIssueLink, { id: (await partOf(request, IssueLink)).id });
      },
    }),
  ],
};

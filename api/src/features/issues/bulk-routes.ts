import {
  archiveIssues,
  can,
  deleteIssues,
  fields,
  Issue,
  issueFields,
  subscribeToIssues,
  updateIssues,
  type Mutation,
} from '@slipway/shared-types';
import { z } from 'zod';
import { projectRoute, type Route, type Writer } from '../../core/http/route';
import { inThisProject } from '../../core/http/row-routes';
import type { ProjectScope } from '../../core/http/scopes';
import { issueAnswerSchema, presentIssue } from './issue-answers';

const { name: _name, sort_order: _rank, ...sharedFields } = issueFields;
const { start_date, target_date, label_ids, assignee_ids, module_ids, property_values } =
  issueFields;
const named = z.strictObject({ issue_ids: fields.someIds });
const posting = { method: 'POST', answer: z.array(issueAnswerSchema) } as const;

/** Runs a mutation on issues that must all be this project's, and gives them as they are then. */
async function runOn<Schema extends z.ZodType>(
  request: ProjectScope & Writer,
  ids: string[],
  mutation: Mutation<Schema>,
  args: z.input<Schema>,
): Promise<object[]> {
  await request.mutate(mutation, args, inThisProject(request, Issue, ids));
  const issues = await request.reader.getMany(Issue, ids);
  return issues.map((issue) => presentIssue(request, issue));
}

export const bulkRoutes: Route[] = [
  projectRoute({
    ...posting,
    path: '/bulk-operation-issues',
    summary:
      'Change many issues, all or none. Labels, assignees and modules in properties are added',
    permission: can.editProjectWork,
    body: named.extend({
      properties: z.strictObject(sharedFields).partial().default({}),
      remove: z
        .strictObject({ label_ids, assignee_ids, module_ids, property_values })
        .partial()
        .optional(),
    }),
    handle(request) {
      const { issue_ids, properties, remove } = request.body;
      const {
        label_ids: labels,
        assignee_ids: assignees,
        module_ids: modules,
        ...patch
      } = properties;
      const add = { label_ids: labels, assignee_ids: assignees, module_ids: modules };
      const edits = issue_ids.map((id) => ({ id, patch, add, remove }));
      return runOn(request, issue_ids, updateIssues, { edits });
    },
  }),
  projectRoute({
    ...posting,
    path: '/issue-dates',
    summary: 'Give many issues dates of their own, all or none',
    permission: can.editProjectWork,
    body: z.strictObject({
      updates: z.array(
        z.strictObject({ start_date, target_date }).partial().extend({ id: fields.id }),
      ),
    }),
    handle(request) {
      const edits = request.body.updates.map(({ id, ...patch }) => ({
        id,
        patch,
      }));
      const ids = edits.map((edit) => edit.id);
      return runOn(request, ids, updateIssues, { edits });
    },
  }),
  projectRoute({
    ...posting,
    path: '/bulk-archive-issues',
    summary: 'Archive many issues, all or none',
    permission: can.editProjectWork,
    body: named,
    handle(request) {
      const ids = request.body.issue_ids;
      return runOn(request, ids, archiveIssues, { ids, archived: true });
    },
  }),
  projectRoute({
    ...posting,
    path: '/bulk-subscribe-issues',
    summary: 'Subscribe the caller to many issues, all or none',
    permission: can.readProject,
    body: named,
    handle(request) {
      const ids = request.body.issue_ids;
      return runOn(request, ids, subscribeToIssues, { ids, subscribed: true });
    },
  }),
  projectRoute({
    method: 'DELETE',
    path: '/bulk-delete-issues',
    summary: 'Move many issues to the trash, all or none',
    permission: can.editProjectWork,
    body: named,
    async handle(request) {
      const ids = request.body.issue_ids;
      await request.mutate(deleteIssues, { ids }, inThisProject(request, Issue, ids));
    },
  }),
];

import {
  can,
  createRequest,
  dayTerm,
  deleteRequest,
  DUPLICATE,
  fields,
  intakeOrder,
  IntakeRequest,
  intakeRequestSchema,
  intakeStatus,
  Issue,
  listRequests,
  newRequest,
  NONE,
  notFound,
  PENDING,
  priority,
  Project,
  requestPatch,
  SNOOZED,
  statusOfRequest,
  triageRequest,
  updateRequest,
} from '@slipway/shared-types';
import { z } from 'zod';
import { pageOf, pageParameters, pageSchemaOf, readCursor } from '../../core/http/paging';
import { projectRoute, type Route } from '../../core/http/route';
import { ignoringReadOnly, inThisProject, rowAfter } from '../../core/http/row-routes';
import type { ProjectScope } from '../../core/http/scopes';
import { defineServerMutation } from '../../core/pipeline/server-transaction';
import { commaJoined } from '../issues/list-parameters';

const path = '/inbox-issues';
const permission = can.readProject;
const USUAL_PAGE = 10;

const issueAnswer = intakeRequestSchema.pick({
  id: true,
  project_id: true,
  name: true,
  description_html: true,
  priority: true,
  label_ids: true,
  assignee_ids: true,
  created_at: true,
  created_by: true,
});
const answer = intakeRequestSchema.extend({
  issue: issueAnswer
    .extend({ sequence_id: z.int().nullable() })
    .describe('Its number comes with acceptance'),
  duplicate_issue_detail: z
    .object({ id: fields.id, name: z.string(), sequence_id: z.int() })
    .nullable(),
});

async function answersFor(
  { reader, services }: ProjectScope,
  requests: IntakeRequest[],
): Promise<z.infer<typeof answer>[]> {
  const ids = requests.flatMap((request) => request.issue_id ?? request.duplicate_to ?? []);
  const issues = await reader.getMany(Issue, ids);
  return requests.map((request) => {
    const issue = issues.find(({ id }) => id === request.issue_id);
    return answer.parse({
      ...request,
      status: statusOfRequest(request, services.now().toISOString()),
      issue: {
        ...request,
        id: request.issue_id ?? request.id,
        sequence_id: issue?.sequence_id ?? null,
      },
      duplicate_issue_detail: issues.find(({ id }) => id === request.duplicate_to) ?? null,
    });
  });
}

const ids = commaJoined(z.union([z.literal(NONE), fields.id])).optional();
const listQuery = z.strictObject({
  status: commaJoined(z.enum([...intakeStatus.values].map(String))).optional(),
  priority: commaJoined(priority).optional(),
  labels: ids,
  assignees: ids,
  created_by: ids,
  created_at: commaJoined(dayTerm).optional(),
  updated_at: commaJoined(dayTerm).optional(),
  order_by: z
    .string()
    .overwrite((order) => order.replace('issue__', ''))
    .pipe(intakeOrder)
    .optional(),
  ...pageParameters,
});

export const requestChange = z.strictObject({
  issue: ignoringReadOnly(requestPatch, answer.shape.issue).optional(),
  status: intakeStatus.optional(),
  snoozed_till: z.iso
    .datetime({ offset: true, error: 'must be a time such as 2027-03-12T09:30:00Z' })
    .nullish(),
  duplicate_to: fields.id.nullish(),
  state_id: fields.id.optional().describe('Where an accepted request goes'),
});

/** An edit and a verdict in one commit. A time or an issue alone stands for its status. */
export const changeRequest = defineServerMutation({
  name: 'intake_request.change',
  args: requestChange.extend({ id: fields.id }),
  policy: (tx, args) => updateRequest.policy(tx, { id: args.id, patch: {} }),
  run(tx, { issue: patch, snoozed_till: till, ...verdict }) {
    const { id, duplicate_to } = verdict;
    if (patch) updateRequest.run(tx, { id, patch });
    const isWoken = till === null && tx.read(IntakeRequest, id).status === SNOOZED;
    const implied = duplicate_to ? DUPLICATE : till ? SNOOZED : isWoken ? PENDING : undefined;
    const status = verdict.status ?? implied;
    if (status === undefined) return;
    const args = { ...verdict, status, snoozed_till: till };
    triageRequest.policy(tx, args);
    triageRequest.run(tx, args);
  },
});

export const requestRoutes: Route[] = [
  projectRoute({
    method: 'GET',
    path,
    summary: 'List intake requests. A guest gets their own',
    permission,
    query: listQuery,
    answer: pageSchemaOf(z.array(answer)),
    async handle(request) {
      const { reader, projectId: project_id, query, services } = request;
      const { timezone: time_zone } = await reader.read(Project, project_id);
      const rows = await reader.list(IntakeRequest, { project_id });
      const order = query.order_by ?? '-created_at';
      const when = { now: services.now().toISOString(), time_zone };
      const all = listRequests(rows, query, order, when);
      const cursor = readCursor(query, USUAL_PAGE);
      // The last one given keeps the place, also if it has since been triaged out of the filter.
      const [lastId] = cursor.positions?.[''] ?? [];
      const unfiltered = listRequests(rows, {}, order, when);
      const place = unfiltered.findIndex(({ id }) => id === lastId);
      const later = new Set(unfiltered.slice(place + 1));
      const rest =
        place < 0 ? all.slice(cursor.page * cursor.perPage) : all.filter((row) => later.has(row));
      const page = rest.slice(0, cursor.perPage);
      const last = page.at(-1);
      return pageOf(await answersFor(request, page), cursor, {
        total: all.length,
        longest: all.length,
        hasMore: rest.length > page.length,
        positions: last && { '': [last.id, last.sequence_id] },
      });
    },
  }),
  projectRoute({
    method: 'POST',
    path,
    summary: 'File an intake request',
    permission,
    body: z.strictObject({ source: z.literal('IN_APP').optional(), issue: newRequest }),
    answer,
    status: 201,
    async handle(request) {
      const id = request.attempt.newId();
      const done = await request.mutate(createRequest, {
        ...request.body.issue,
        id,
        project_id: request.projectId,
      });
      return (await answersFor(request, [await rowAfter(request, done, IntakeRequest, id)]))[0];
    },
  }),
  projectRoute({
    method: 'GET',
    path: `${path}/{id}`,
    summary: 'Read an intake request',
    permission,
    query: z.strictObject({
      expand: z.literal('issue_inbox').optional().describe('Changes nothing in the answer'),
    }),
    answer,
    async handle(request) {
      const row = await request.reader.read(IntakeRequest, request.param('id'));
      if (row.project_id !== request.projectId) throw notFound(IntakeRequest.noun);
      return (await answersFor(request, [row]))[0];
    },
  }),
  projectRoute({
    method: 'PATCH',
    path: `${path}/{id}`,
    summary: 'Edit, accept, decline or snooze a request, or mark it as a duplicate',
    permission,
    body: requestChange,
    answer,
    async handle(request) {
      const id = request.param('id');
      const done = await request.mutate(
        changeRequest,
        { ...request.body, id },
        inThisProject(request, IntakeRequest),
      );
      return (await answersFor(request, [await rowAfter(request, done, IntakeRequest, id)]))[0];
    },
  }),
  projectRoute({
    method: 'DELETE',
    path: `${path}/{id}`,
    summary: 'Delete a request. An issue that was made from it stays',
    permission,
    handle: (request) =>
      request.mutate(
        deleteRequest,
        { id: request.param('id') },
        inThisProject(request, IntakeRequest),
      ),
  }),
];

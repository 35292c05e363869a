import {
  ALL,
  can,
  fields,
  Issue,
  issueSchema,
  Label,
  NONE,
  priority,
  ProjectMember,
  State,
  Trash,
  type IssueFieldName,
  type IssuePreview,
} from '@slipway/shared-types';
import { z } from 'zod';
import { pageOf, pageParameters, pageSchemaOf, readCursor } from '../../core/http/paging';
import { projectRoute, type Route } from '../../core/http/route';
import { withBodies } from '../../core/http/row-routes';
import type { ProjectScope } from '../../core/http/scopes';
import { issueQueryOf, viewParameters } from './issue-filter';
import { readIssuePage } from './issue-pages';

const PREVIEW_SIZE = 40;

const groupSchema = z.object({ results: z.array(issueSchema), total_results: z.int() });

const since = z
  .union([z.iso.datetime({ offset: true }), z.iso.date()], 'must be a date or an ISO 8601 time')
  .transform((text) => new Date(text).toISOString())
  .optional();

/** The groups that are listed even when they are empty. */
async function groupKeysIn(
  { reader, projectId }: ProjectScope,
  field: IssueFieldName,
): Promise<string[]> {
  const inProject = { project_id: projectId };
  if (field === 'priority') return priority.options;
  if (field === 'state_id') return (await reader.list(State, inProject)).map((state) => state.id);
  if (field === 'label_ids')
    return [...(await reader.list(Label, inProject)).map((label) => label.id), NONE];
  const people = (await reader.list(ProjectMember, inProject)).map((row) => row.member_id);
  return field === 'assignee_ids' ? [...people, NONE] : people;
}

export const issueListRoutes: Route[] = [
  projectRoute({
    method: 'GET',
    path: '/issues',
    summary: 'List issues, page by page; with group_by, a page of each group',
    permission: can.readProject,
    query: viewParameters.extend(pageParameters),
    answer: pageSchemaOf(z.union([z.array(issueSchema), z.record(z.string(), groupSchema)])),
    async handle(request) {
      const query = issueQueryOf(request.projectId, request.query);
      const cursor = readCursor(request.query, 100);
      const [page, keys] = await Promise.all([
        readIssuePage(request, query, cursor),
        query.group_by ? groupKeysIn(request, query.group_by) : undefined,
      ]);
      if (!keys) return pageOf(page.groups.get(ALL)?.results ?? [], cursor, page);
      const empty = keys.map((key) => [key, { results: [], total_results: 0 }]);
      return pageOf(Object.fromEntries([...empty, ...page.groups]), cursor, page);
    },
  }),
  projectRoute({
    method: 'GET',
    path: '/issue-preview',
    summary: 'Read the first screen of a view, as rows for a replica',
    permission: can.readProject,
    query: viewParameters,
    answer: z.looseObject({ seq: z.int(), total: z.int(), totals: z.record(z.string(), z.int()) }),
    async handle(request): Promise<IssuePreview> {
      const { services, workspaceId, projectId, caller } = request;
      const { seq, epoch } = await services.follower.head(workspaceId);
      const reader = await services.access.freshReaderOf(workspaceId, caller.user_id);
      can.readProject.demand(reader.rights, projectId);
      const query = issueQueryOf(projectId, request.query);
      const { total, groups } = await readIssuePage({ ...request, reader }, query, {
        perPage: PREVIEW_SIZE,
        page: 0,
      });
      const issues = new Map(
        [...groups.values()].flatMap((group) => group.results).map((issue) => [issue.id, issue]),
      );
      const totals = Object.fromEntries(
        [...groups].map(([key, group]) => [key, group.total_results]),
      );
      return {
        seq,
        epoch,
        audiences: [...reader.audiences],
        rows: { [Issue.name]: [...issues.values()] },
        total,
        totals,
      };
    },
  }),
  projectRoute({
    method: 'GET',
    path: '/v2/issues',
    summary: 'List issues with their descriptions, by number, to keep a copy in step',
    permission: can.readProject,
    query: z.strictObject({
      ...pageParameters,
      updated_at__gt: since.describe('Only issues that have been changed or imported after this'),
      description: z.stringbool().default(true),
    }),
    answer: pageSchemaOf(z.array(issueSchema.extend({ description_html: z.string().optional() }))),
    async handle(request) {
      const { services, reader, workspaceId, projectId, query } = request;
      const cursor = readCursor(query, 500);
      const { perPage, page, positions } = cursor;
      const changed = query.updated_at__gt
        ? { 'derived.stored_at': { $gt: query.updated_at__gt } }
        : {};
      const filter = { workspace_id: workspaceId, project_id: projectId, ...changed };
      const after = positions?.[ALL]?.[1] ?? 0;
      const window = {
        sort: { sequence_id: 1 },
        skip: positions ? 0 : page * perPage,
        limit: perPage + 1,
      } as const;
      const [found, total] = await Promise.all([
        reader.find(Issue, { ...filter, sequence_id: { $gt: after } }, window),
        services.tables.collection(Issue).countDocuments(filter),
      ]);
      const issues = found.slice(0, perPage);
      const last = issues.at(-1)?.sequence_id;
      return pageOf(query.description ? await withBodies(request, Issue, issues) : issues, cursor, {
        total,
        longest: total,
        hasMore: found.length > perPage,
        positions: last === undefined ? positions : { [ALL]: [last, last] },
      });
    },
  }),
  projectRoute({
    method: 'GET',
    path: '/deleted-issues',
    summary: 'List the ids of the issues in the trash',
    permission: can.editProjectWork,
    query: z.strictObject({ updated_at__gt: since.describe('Only those deleted after this') }),
    answer: z.array(fields.id),
    async handle({ reader, projectId, query }) {
      const filter = {
        project_id: projectId,
        entity: Issue.name,
        created_at: { $gt: query.updated_at__gt ?? '' },
      };
      return (await reader.find(Trash, filter)).map((row) => row.id);
    },
  }),
];

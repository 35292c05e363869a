import { ALL, can, fields, Issue, issueSchema, Trash } from '@slipway/shared-types';
import { z } from 'zod';
import { pageOf, pageParameters, pageSchemaOf, readCursor } from '../../core/http/paging';
import { projectRoute, type Route } from '../../core/http/route';
import { withBodies } from '../../core/http/row-routes';

const since = z
  .union([z.iso.datetime({ offset: true }), z.iso.date()], 'must be a date or an ISO 8601 time')
  .transform((text) => new Date(text).toISOString())
  .optional();

export const issueSyncRoutes: Route[] = [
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

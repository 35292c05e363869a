import { can, fields, Issue, issueSchema } from '@slipway/shared-types';
import { z } from 'zod';
import type { Feature } from '../../core/feature';
import { eitherRoute } from '../../core/http/either-route';
import { projectRoute } from '../../core/http/route';
import type { WorkspaceScope } from '../../core/http/scopes';
import { commaJoined } from '../issues/list-parameters';
import { findAll, findIssues, KINDS } from './finders';
import { searchIndex } from './search-index';
import { searchCursorStore, searchEntryStore } from './search-stores';

const INDEX_EVERY_MS = 10_000;
/** How long a search waits for the index to take in the latest changes. */
const PATIENCE_MS = 3000;

const text = z.string().max(500).default('');
const count = z.coerce.number().int().min(1).max(100).default(20);
const kinds = commaJoined(z.enum(KINDS));
const everywhere = z.stringbool().optional().describe('True passes over the project');
const rowsByKind = z.record(z.string(), z.array(z.looseObject({ id: z.string() })));

export function awaitIndex({ services, workspaceId }: WorkspaceScope): Promise<boolean> {
  return searchIndex(services).isCurrentWithin(workspaceId, PATIENCE_MS);
}

export const search: Feature = {
  name: 'Search',
  stores: [searchEntryStore, searchCursorStore],
  jobs: [
    {
      name: 'index for search',
      everyMs: INDEX_EVERY_MS,
      async run(services, stopping) {
        for (const { _id, seq } of await services.changeLog.counters()) {
          await searchIndex(services).catchUp(_id, seq, stopping);
        }
      },
    },
  ],
  routes: [
    ...eitherRoute({
      method: 'GET',
      path: '/search',
      summary: 'Search titles, keys, descriptions, comments and pages, by the starts of words',
      query: z.strictObject({
        search: text,
        entities: kinds.optional(),
        project_id: fields.id.optional(),
        workspace_search: everywhere,
        count,
      }),
      answer: z.object({
        results: rowsByKind,
        is_complete: z.boolean().describe('False while many changes are still being indexed'),
      }),
      async handle(request) {
        const {
          search: words,
          entities,
          project_id,
          workspace_search,
          count: limit,
        } = request.query;
        const is_complete = await awaitIndex(request);
        const wanted = entities ?? KINDS.filter((kind) => kind !== 'user_mention');
        const projectId = workspace_search ? undefined : (request.projectId ?? project_id);
        return {
          results: await findAll(request, wanted, { text: words, projectId, limit }),
          is_complete,
        };
      },
    }),
    ...eitherRoute({
      method: 'GET',
      path: '/entity-search',
      summary: 'Find people, issues, pages or projects to mention',
      query: z.strictObject({
        query: text,
        query_type: kinds.optional().describe('Kinds, joined by commas; user_mention if left out'),
        project_id: fields.id.optional(),
        count,
      }),
      answer: rowsByKind,
      async handle(request) {
        const { query, query_type = ['user_mention'], project_id, count: limit } = request.query;
        await awaitIndex(request);
        const projectId = request.projectId ?? project_id;
        return findAll(request, query_type, { text: query, projectId, limit });
      },
    }),
    projectRoute({
      method: 'GET',
      path: '/search-issues',
      summary: 'Find issues to pick one; without words, the latest',
      permission: can.readProject,
      query: z.strictObject({
        search: text,
        issue_id: fields.id.optional().describe('An issue to leave out'),
        workspace_search: everywhere,
        count,
      }),
      answer: z.array(issueSchema.loose()),
      async handle(request) {
        const { search: words, issue_id, workspace_search, count: most } = request.query;
        const projectId = workspace_search ? undefined : request.projectId;
        const limit = most + 1;
        await awaitIndex(request);
        const latest = { sort: { sequence_id: -1 }, limit } as const;
        const issues = words.trim()
          ? await findIssues(request, { text: words, projectId, limit })
          : await request.reader.find(Issue, { project_id: request.projectId }, latest);
        return issues.filter((issue) => issue.id !== issue_id).slice(0, most);
      },
    }),
  ],
};

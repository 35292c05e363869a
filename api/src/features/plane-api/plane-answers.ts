import { z } from 'zod';
import {
  pageOf,
  pageParameters,
  pageSchemaOf,
  readCursor,
  type Cursor,
} from '../../core/http/paging';
import { PROJECT_PATH, WORKSPACE_PATH } from '../../core/http/route';
import type { WorkspaceScope } from '../../core/http/scopes';
import { expand } from './expand';
import { withOrigins } from './origins';
import type { Shape } from './plane-shapes';

export const V1_WORKSPACE = WORKSPACE_PATH.replace('/api', '/api/v1');
export const V1_PROJECT = PROJECT_PATH.replace('/api', '/api/v1');

const PAGE_SIZE = 1000;

/** As in Plane, an unknown parameter is passed over. */
export const readQuery = z.object({
  fields: z.string().optional().describe('The only fields to give, joined by commas'),
  expand: z.string().optional().describe('Fields whose ids become objects, joined by commas'),
});
export const listQuery = readQuery.extend(pageParameters);

export type Reading = WorkspaceScope & { query: z.output<typeof readQuery> };
export type Listing = WorkspaceScope & { query: z.output<typeof listQuery> };

export const shapeSchema = z.looseObject({ id: z.string() });
export const shapePageSchema = pageSchemaOf(z.array(shapeSchema)).extend({ count: z.int() });

export async function answersOf(request: Reading, shapes: Shape[]): Promise<object[]> {
  const { services, workspaceId, reader, query } = request;
  const known = await withOrigins(services, workspaceId, shapes);
  const whole = await expand(reader, known, query.expand?.split(',') ?? []);
  const wanted = query.fields ? query.fields.split(',') : undefined;
  if (!wanted) return whole;
  return whole.map((shape) =>
    Object.fromEntries(Object.entries(shape).filter(([field]) => wanted.includes(field))),
  );
}

export function cursorOf({ query }: Listing): Cursor {
  const { perPage, page } = readCursor(query, PAGE_SIZE);
  return { perPage, page };
}

export async function envelopeOf(
  request: Listing,
  shapes: Shape[],
  total: number,
): Promise<object> {
  const cursor = cursorOf(request);
  const hasMore = (cursor.page + 1) * cursor.perPage < total;
  const end = { total, longest: total, hasMore, positions: undefined };
  const page = pageOf(await answersOf(request, shapes), cursor, end);
  return {
    grouped_by: null,
    sub_grouped_by: null,
    extra_stats: null,
    count: shapes.length,
    ...page,
  };
}

/** One page of a list that is short enough to be read whole. */
export async function pageAmong<R>(
  request: Listing,
  rows: readonly R[],
  present: (rows: R[]) => Shape[] | Promise<Shape[]>,
): Promise<object> {
  const { page, perPage } = cursorOf(request);
  return envelopeOf(
    request,
    await present(rows.slice(page * perPage, (page + 1) * perPage)),
    rows.length,
  );
}

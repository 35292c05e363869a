import { invalidField } from '@slipway/shared-types';
import { z } from 'zod';

const LARGEST_PAGE = 1000;
/** Beyond this a cursor would not fit in an address, and the page's number has to do. */
const LONGEST_POSITION = 4000;

/** For each list on a page, the sort key and tie-breakers of the last row that has been given. */
const positionsSchema = z.record(
  z.string(),
  z.tuple([z.union([z.string(), z.number()]), z.number()], z.string()),
);
export type Positions = z.infer<typeof positionsSchema>;

export interface Cursor {
  perPage: number;
  page: number;
  /** With these a walk is stable under edits; without them, rows are skipped by count. */
  positions?: Positions;
}

export const pageParameters = {
  per_page: z.coerce.number().int().min(1).max(LARGEST_PAGE).optional(),
  cursor: z.string().optional().describe('perPage:page:offset, or a next_cursor as it was given'),
};

export function pageSchemaOf(results: z.ZodType): z.ZodObject {
  return z.object({
    results,
    total_count: z.int(),
    total_results: z.int(),
    total_pages: z.int(),
    next_cursor: z.string(),
    prev_cursor: z.string(),
    next_page_results: z.boolean(),
    prev_page_results: z.boolean(),
  });
}

export function readCursor(
  given: { per_page?: number; cursor?: string },
  usualSize: number,
): Cursor {
  if (given.cursor === undefined) return { perPage: given.per_page ?? usualSize, page: 0 };
  const faulty = invalidField(
    'cursor',
    `A cursor is perPage:page:offset, with at most ${LARGEST_PAGE} per page.`,
  );
  const [, size, page, position = ''] = /^(\d{1,4}):(\d{1,7}):([\w-]+)$/.exec(given.cursor) ?? [];
  if (!(Number(size) >= 1 && Number(size) <= LARGEST_PAGE)) throw faulty;
  const cursor = { perPage: given.per_page ?? Number(size), page: Number(page) };
  if (/^\d+$/.test(position)) return cursor;
  try {
    return {
      ...cursor,
      positions: positionsSchema.parse(JSON.parse(Buffer.from(position, 'base64url').toString())),
    };
  } catch {
    throw faulty;
  }
}

export interface PageEnd {
  total: number;
  /** The length of the longest list. */
  longest: number;
  hasMore: boolean;
  positions: Positions | undefined;
}

export function pageOf(results: unknown, { perPage, page }: Cursor, end: PageEnd): object {
  const position = end.positions
    ? Buffer.from(JSON.stringify(end.positions)).toString('base64url')
    : '0';
  return {
    results,
    total_count: end.total,
    total_results: end.total,
    total_pages: Math.ceil(end.longest / perPage),
    next_cursor: `${perPage}:${page + 1}:${position.length > LONGEST_POSITION ? 0 : position}`,
    prev_cursor: `${perPage}:${Math.max(0, page - 1)}:0`,
    next_page_results: end.hasMore,
    prev_page_results: page > 0,
  };
}

import { audience, compareText, projectOfAudience, type Entity } from '@slipway/shared-types';
import type { Filter } from 'mongodb';
import { storedId } from '../../core/database/tables';
import type { WorkspaceScope } from '../../core/http/scopes';
import { excerptOf } from './excerpt';
import { searchSieves } from './search-sieves';
import { IN_TITLE, searchEntryStore, TERM_INDEX, type SearchEntry } from './search-stores';
import { textsOf, type SearchedRow } from './searched-kinds';
import { termsOfQuery, termsOfText } from './terms';

/** Counting stops here: a term that is in so many rows is as good as in all. */
const COMMON = 200;
const MOST_TERMS = 16;

export interface Search {
  text: string;
  /** Only in this project. */
  projectId: string | undefined;
  limit: number;
}

export type Hit<R> = R & { excerpt: string | null };

/** Terms hold only letters and digits, so they need no escaping. */
function startingWith(term: string): Filter<SearchEntry> {
  return { terms: { $regex: `^${term}` } };
}

/**
 * Walks the index along the rarest term, whole words and recent rows first, and stops once it has
 * enough. If even the rarest is common, a sieve names the rows that are worth reading.
 */
async function idsWith(
  { services, reader, workspaceId }: WorkspaceScope,
  entity: Entity<SearchedRow>,
  terms: string[],
  { projectId, limit }: Search,
): Promise<string[]> {
  const entries = services.database.collection(searchEntryStore);
  const held = [...reader.audiences].filter(
    (name) => name !== audience.workspace && (!projectId || projectOfAudience(name) === projectId),
  );
  const place = { workspace_id: workspaceId, entity: entity.name };
  const counting = terms.map(async (term) => {
    const options = { hint: TERM_INDEX, limit: COMMON };
    const filter = { ...place, ...startingWith(term) };
    return { term, count: terms.length > 1 ? await entries.countDocuments(filter, options) : 1 };
  });
  const [rarest, ...others] = (await Promise.all(counting)).toSorted(
    (a, b) => a.count - b.count || b.term.length - a.term.length,
  );
  if (!rarest?.count) return [];
  const $and = [
    { ...place, audience: { $in: held }, ...startingWith(rarest.term) },
    ...others.map(({ term }) => ({ text: { $regex: ` ${term}` } })),
  ];
  const ids =
    rarest.count === COMMON && (await searchSieves(services).candidates(workspaceId, terms));
  const options = { limit, projection: { id: 1 } };
  const found = ids
    ? entries.find(
        { $and, _id: { $in: ids.map((id) => storedId(workspaceId, `${entity.name}:${id}`)) } },
        { ...options, hint: '_id_', sort: { updated_at: -1 } },
      )
    : entries.find({ $and }, { ...options, hint: TERM_INDEX });
  return (await found.toArray()).map((entry) => entry.id);
}

/** The rows that hold every word, by its start: those that do in their title first. */
export async function findRows<R extends SearchedRow>(
  scope: WorkspaceScope,
  entity: Entity<R>,
  search: Search,
): Promise<Hit<R>[]> {
  const terms = termsOfQuery(search.text).slice(0, MOST_TERMS);
  if (terms.length === 0) return [];
  const marked = terms.map((term) => IN_TITLE + term);
  const byText = await idsWith(scope, entity, terms, search);
  // With fewer than were asked for, these are all that there are.
  const byTitle = byText.length < search.limit ? [] : await idsWith(scope, entity, marked, search);
  // The index only proposes. What is given out is read by the one policy, as it is now.
  const rows = (await scope.reader.getMany(entity, [...byTitle, ...byText])).slice(0, search.limit);

  const missingFrom = (row: R): string | undefined => {
    const inTitle = termsOfText(row.name);
    return terms.find((term) => !inTitle.some((word) => word.startsWith(term)));
  };
  const others = rows.filter(missingFrom).map((row) => row.id);
  const texts =
    others.length > 0 && (await textsOf(scope.services, scope.workspaceId, entity, others));
  const hits = rows.map((row) => {
    const term = missingFrom(row);
    return { ...row, excerpt: term && texts ? excerptOf(texts.get(row.id) ?? [], term) : null };
  });
  const rankOf = (hit: Hit<R>): number => Number(others.includes(hit.id));
  return hits.toSorted((a, b) => rankOf(a) - rankOf(b) || compareText(b.updated_at, a.updated_at));
}

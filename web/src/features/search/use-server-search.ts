import type { Issue, Page } from '@slipway/shared-types';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { request, workspacePath } from '../../data/http';
import { useSession } from '../../data/session-context';
import { useLink } from '../../data/use-sync-status';
import { errorMessage } from '../../ui/error-message';

const TYPING_PAUSE = 120;
const INDEXING_RETRY = 2000;
const LONGEST_QUERY = 500;

type Hit<R> = R & { excerpt: string | null };

interface Answer {
  results: { issue?: Hit<Issue>[]; page: Hit<Page>[] };
  is_complete: boolean;
}

export interface ServerSearch {
  issues: readonly Hit<Issue>[];
  pages: readonly Hit<Page>[];
  isWaiting: boolean;
  /** Why there may be more than is shown. */
  notice: string | undefined;
}

/** What only the server can find: words in descriptions, comments and pages, and unloaded issues. */
export function useServerSearch(
  query: string,
  count: number,
  only?: { pagesOf: string | null },
): ServerSearch {
  const { slug } = useSession();
  const isOffline = useLink() === 'offline';
  const wanted = query.trim().slice(0, LONGEST_QUERY);
  const [search, setSearch] = useState(wanted);
  useEffect(() => {
    const timer = setTimeout(() => setSearch(wanted), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [wanted]);

  const parameters = new URLSearchParams({
    search,
    entities: only ? 'page' : 'issue,page',
    count: String(count),
  });
  if (only?.pagesOf) parameters.set('project_id', only.pagesOf);
  const path = `${workspacePath(slug)}/search/?${parameters}`;
  const { data, error } = useQuery({
    queryKey: [path],
    queryFn: async () => ({ search, ...(await request<Answer>('GET', path)) }),
    enabled: search !== '' && !isOffline,
    gcTime: 0,
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => state.data?.is_complete === false && INDEXING_RETRY,
  });

  // An answer to other words must not be what Enter opens.
  const answer = data?.search === wanted ? data : undefined;
  function notice(): string | undefined {
    if (!wanted) return undefined;
    if (only && isOffline) return 'Offline, so only titles are searched.';
    if (only && error) return `Only titles were searched. ${errorMessage(error)}`;
    if (only && answer?.results.page.length === count)
      return 'More pages may have these words in their text. Add a word to narrow the search.';
    if (isOffline) return 'Offline, so only titles, keys and opened comments are searched.';
    if (error) return `Descriptions and comments were not searched. ${errorMessage(error)}`;
    return answer?.is_complete === false
      ? 'The latest changes are still being indexed.'
      : undefined;
  }
  return {
    issues: answer?.results.issue ?? [],
    pages: answer?.results.page ?? [],
    isWaiting: wanted !== '' && !answer && !error && !isOffline,
    notice: notice(),
  };
}

import type { Page } from '@slipway/shared-types';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { request } from '../../../data/http';
import { useSession } from '../../../data/session-context';
import { formatInstant } from '../../../ui/locale';
import { pageApiPath } from '../page-download';

export interface Version {
  id: string;
  number: number;
  owned_by: string;
  author_ids: string[];
  last_saved_at: string;
  restored_from: string | null;
}

/** Newest first. Each save of the text changes the page's row, which asks for them again. */
export function useVersions(page: Page): UseQueryResult<Version[]> {
  const path = `${pageApiPath(useSession().slug, page)}/versions/`;
  return useQuery({
    queryKey: [path, page.seq],
    queryFn: () => (page.seq > 0 ? request<Version[]>('GET', path) : []),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}

/** A version's text. No version has an empty one. */
export function useVersionText(page: Page, version: Version | undefined): UseQueryResult<string> {
  const { slug } = useSession();
  const path = version && `${pageApiPath(slug, page)}/versions/${version.id}/`;
  return useQuery({
    queryKey: [path, version?.last_saved_at],
    queryFn: async () =>
      path ? (await request<{ description_html: string }>('GET', path)).description_html : '',
    // The latest version grows while people write, and stays on screen meanwhile.
    placeholderData: (text, former) => (former?.queryKey[0] === path ? text : undefined),
    staleTime: Infinity,
  });
}

export function timeOf({ last_saved_at }: Version): string {
  return formatInstant(last_saved_at);
}

import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { request } from './http';

/** What a GET answers. While a new path loads, the last answer stays. */
export function useAnswer<Answer>(path: string, refetchInterval?: number): UseQueryResult<Answer> {
  return useQuery({
    queryKey: [path],
    queryFn: () => request<Answer>('GET', path),
    placeholderData: keepPreviousData,
    refetchInterval,
  });
}

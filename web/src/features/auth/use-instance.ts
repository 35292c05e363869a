import type { Instance } from '@slipway/shared-types';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { failingAs, request } from '../../data/http';

export function useInstanceQuery(staleTime = 0): UseQueryResult<Instance> {
  return useQuery({
    queryKey: ['instance'],
    queryFn: () =>
      failingAs('Failed to fetch instance info', request<Instance>('GET', '/api/instances/')),
    staleTime,
    meta: { outlivesSignIn: true },
  });
}

/** Undefined until the server answers. The forms work without it. */
export function useInstance(staleTime = 0): Instance | undefined {
  return useInstanceQuery(staleTime).data;
}

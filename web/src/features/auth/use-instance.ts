import type { Instance } from '@slipway/shared-types';
import { useQuery } from '@tanstack/react-query';
import { request } from '../../data/http';

/** Undefined until the server answers. The forms work without it. */
export function useInstance(staleTime = 0): Instance | undefined {
  return useQuery({
    queryKey: ['instance'],
    queryFn: () => request<Instance>('GET', '/api/instances/'),
    staleTime,
    meta: { outlivesSignIn: true },
  }).data;
}

import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { request, workspacePath } from '../../../data/http';
import { useSession } from '../../../data/session-context';

export function useUploadsPath(id?: string): string {
  return `${workspacePath(useSession().slug)}/import-files/${id ? `${encodeURIComponent(id)}/` : ''}`;
}

/** Its key is its path. */
export function useUploadQuery<Answer>(path: string): UseQueryResult<Answer> {
  return useQuery({
    queryKey: [path],
    queryFn: () => request<Answer>('GET', path),
    networkMode: 'always',
    retry: false,
    gcTime: 0,
  });
}

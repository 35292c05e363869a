import { isImportRunning, type ExportUpload } from '@slipway/shared-types';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { request, workspacePath } from '../../../data/http';
import { useSession } from '../../../data/session-context';

const POLL_MS = 1000;
const FRESH = { networkMode: 'always', retry: false, gcTime: 0 } as const;

export function useUploadsPath(id?: string): string {
  const list = `${workspacePath(useSession().slug)}/import-files/`;
  return id ? `${list}${encodeURIComponent(id)}/` : list;
}

export function useUploads(): UseQueryResult<ExportUpload[]> {
  const path = useUploadsPath();
  return useQuery({
    ...FRESH,
    queryKey: [path],
    queryFn: () => request<ExportUpload[]>('GET', path),
  });
}

/** Kept up, in one request for all, while any of its imports runs. Its key is its path. */
export function useUpload(path: string): UseQueryResult<ExportUpload> {
  return useQuery({
    ...FRESH,
    queryKey: [path],
    queryFn: () => request<ExportUpload>('GET', path),
    refetchInterval: ({ state }) =>
      state.data?.projects.some(({ job }) => job && isImportRunning(job)) ? POLL_MS : false,
  });
}

import type { ExportFormat, ExportJob } from '@slipway/shared-types';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { request, workspacePath } from '../../data/http';
import { useSession } from '../../data/session-context';

const POLL_MS = 500;

/** With neither, the whole workspace. */
export interface ExportSubject {
  project?: string[];
  view_id?: string;
}

export function isExporting({ status }: ExportJob): boolean {
  return status === 'queued' || status === 'processing';
}

interface Exports {
  /** The user's own, newest first. */
  jobs: UseQueryResult<ExportJob[]>;
  start(subject: ExportSubject, provider: ExportFormat): Promise<ExportJob>;
}

export function useExports(): Exports {
  const path = `${workspacePath(useSession().slug)}/export-issues/`;
  const jobs = useQuery({
    queryKey: [path],
    queryFn: async () => (await request<{ results: ExportJob[] }>('GET', path)).results,
    refetchInterval: ({ state }) => (state.data?.some(isExporting) ? POLL_MS : false),
    gcTime: 0,
  });
  return {
    jobs,
    async start(subject, provider) {
      const time_zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
      const job = await request<ExportJob>('POST', path, { ...subject, provider, time_zone });
      await jobs.refetch();
      return job;
    },
  };
}

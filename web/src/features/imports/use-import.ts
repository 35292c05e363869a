import { isImportRunning, type ImportJob } from '@slipway/shared-types';
import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef } from 'react';
import { projectPath, request } from '../../data/http';
import { useSession } from '../../data/session-context';

const POLL_MS = 500;

export type ImportKey = Pick<ImportJob, 'id' | 'project_id'>;

export interface FollowedImport {
  path: string;
  query: UseQueryResult<ImportJob>;
  act(action: 'run' | 'cancel' | 'remove', body?: object): Promise<void>;
}

function stageOf(job: ImportJob): string {
  return [isImportRunning(job), job.start_time, job.removal].join();
}

export function importPath(slug: string, { id, project_id }: ImportKey): string {
  return `${projectPath(slug, project_id)}/imports/${id}/`;
}

/** One import, kept up while it runs. `onChange` hears of each start and end. */
export function useImport(key: ImportKey, onChange?: (job: ImportJob) => void): FollowedImport {
  const path = importPath(useSession().slug, key);
  const queryKey = [path];
  const queryClient = useQueryClient();
  const query = useQuery({
    queryKey,
    queryFn: () => request<ImportJob>('GET', path),
    refetchInterval: ({ state }) => (state.data && isImportRunning(state.data) ? POLL_MS : false),
    refetchOnMount: 'always',
    networkMode: 'always',
    retry: false,
    gcTime: 0,
  });

  const job = query.data;
  const stage = useRef<string>(undefined);
  const tell = useEffectEvent((changed: ImportJob) => onChange?.(changed));
  useEffect(() => {
    if (!job || stage.current === stageOf(job)) return;
    stage.current = stageOf(job);
    tell(job);
  }, [job]);

  return {
    path,
    query,
    async act(action, body) {
      const changed = await request<ImportJob>('POST', `${path}${action}/`, body);
      await queryClient.cancelQueries({ queryKey });
      queryClient.setQueryData(queryKey, changed);
    },
  };
}

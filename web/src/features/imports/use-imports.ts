import { LIMITS, Refusal, type dateOrder, type ImportJob } from '@slipway/shared-types';
import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { projectPath, request, upload } from '../../data/http';
import { useSession } from '../../data/session-context';
import { errorMessage } from '../../ui/error-message';

const POLL_MS = 500;
export const SIZE_LIMIT = `${LIMITS.importBytes / 1024 / 1024} MB`;

export type DateOrder = (typeof dateOrder.options)[number];

export type Upload =
  | { step: 'sending'; file: File; share: number }
  | { step: 'asking_date_order'; file: File; question: string }
  | { step: 'failed'; file: File; cause: string };

export function isRunning(job: ImportJob): boolean {
  return job.status !== 'finished' && job.status !== 'error';
}

interface Imports {
  /** Newest first, and kept up while one is running. */
  jobs: UseQueryResult<ImportJob[]>;
  /** The file on its way, until the server has made a job of it. */
  pending: Upload | undefined;
  send(file: File, order?: DateOrder): Promise<ImportJob | undefined>;
  cancel(): void;
}

export function useImports(projectId: string): Imports {
  const path = `${projectPath(useSession().slug, projectId)}/imports/`;
  const queryKey = [path];
  const queryClient = useQueryClient();
  const [pending, setPending] = useState<Upload>();
  const jobs = useQuery({
    queryKey,
    queryFn: () => request<ImportJob[]>('GET', path),
    refetchInterval: ({ state }) => (state.data?.some(isRunning) ? POLL_MS : false),
    networkMode: 'always',
    retry: false,
    gcTime: 0,
  });

  async function post(file: File, order: DateOrder | undefined): Promise<ImportJob> {
    if (file.size > LIMITS.importBytes) {
      throw new Error(`A file can be at most ${SIZE_LIMIT}. Export it in several parts.`);
    }
    // The server reads the form as a stream, so the file goes last.
    const form = new FormData();
    form.set('timezone', Intl.DateTimeFormat().resolvedOptions().timeZone);
    if (order) form.set('date_order', order);
    form.set('file', file);
    return upload(path, form, (share) => setPending({ step: 'sending', file, share }));
  }

  async function send(file: File, order?: DateOrder): Promise<ImportJob | undefined> {
    setPending({ step: 'sending', file, share: 0 });
    try {
      const job = await post(file, order);
      await queryClient.cancelQueries({ queryKey });
      queryClient.setQueryData<ImportJob[]>(queryKey, (known = []) => [
        job,
        ...known.filter(({ id }) => id !== job.id),
      ]);
      setPending(undefined);
      return job;
    } catch (error) {
      const question = error instanceof Refusal && error.details.fields?.['date_order'];
      if (question) setPending({ step: 'asking_date_order', file, question });
      else setPending({ step: 'failed', file, cause: errorMessage(error) });
      return undefined;
    }
  }

  return { jobs, pending, send, cancel: () => setPending(undefined) };
}

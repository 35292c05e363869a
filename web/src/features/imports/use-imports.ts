import {
  columnQuestion,
  isImportRunning,
  LIMITS,
  Refusal,
  type ColumnMapping,
  type ColumnQuestion,
  type dateOrder,
  type ImportJob,
} from '@slipway/shared-types';
import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { projectPath, request, upload } from '../../data/http';
import { useSession } from '../../data/session-context';
import { errorMessage } from '../../ui/error-message';

const POLL_MS = 2000;
export const SIZE_LIMIT = `${LIMITS.importBytes / 1024 / 1024} MB`;

export type DateOrder = (typeof dateOrder.options)[number];

/** A file, with what the user has said about it so far. */
export interface Draft {
  file: File;
  dry_run: boolean;
  date_order?: DateOrder;
  column_mapping?: ColumnMapping;
  /** What `column_mapping` answers, so that it can be answered anew. */
  columns?: ColumnQuestion;
}

export type Upload = Draft &
  (
    | { step: 'sending'; share: number }
    | { step: 'asking_date_order'; question: string }
    | { step: 'asking_columns'; columns: ColumnQuestion }
    | { step: 'failed'; cause: string }
  );

interface Imports {
  /** Newest first, and kept up while one is running. */
  jobs: UseQueryResult<ImportJob[]>;
  /** The file on its way, until the server has made a job of it. */
  pending: Upload | undefined;
  send(draft: Draft): Promise<ImportJob | undefined>;
  /** Goes back from a refusal to the columns, as the user had mapped them. */
  askColumns(draft: Draft, columns: ColumnQuestion): void;
  cancel(): void;
}

export function demandImportableSize(file: File): void {
  if (file.size <= LIMITS.importBytes) return;
  throw new Error(`A file can be at most ${SIZE_LIMIT}. Export it in several parts.`);
}

function afterFailure(draft: Draft, error: unknown): Upload {
  const { fields, question } = error instanceof Refusal ? error.details : {};
  const columns = columnQuestion.safeParse(question).data;
  if (columns) return { ...draft, step: 'asking_columns', columns, column_mapping: columns.guess };
  if (fields?.['date_order'])
    return { ...draft, step: 'asking_date_order', question: fields['date_order'] };
  return { ...draft, step: 'failed', cause: errorMessage(error) };
}

export function useImports(projectId: string): Imports {
  const path = `${projectPath(useSession().slug, projectId)}/imports/`;
  const queryKey = [path];
  const queryClient = useQueryClient();
  const [pending, setPending] = useState<Upload>();
  const jobs = useQuery({
    queryKey,
    queryFn: () => request<ImportJob[]>('GET', path),
    refetchInterval: ({ state }) => (state.data?.some(isImportRunning) ? POLL_MS : false),
    networkMode: 'always',
    retry: false,
    gcTime: 0,
  });

  async function post(draft: Draft): Promise<ImportJob> {
    const { file, dry_run, date_order, column_mapping } = draft;
    demandImportableSize(file);
    // The server reads the form as a stream, so the file goes last.
    const form = new FormData();
    form.set('timezone', Intl.DateTimeFormat().resolvedOptions().timeZone);
    form.set('dry_run', String(dry_run));
    if (date_order) form.set('date_order', date_order);
    if (column_mapping) form.set('column_mapping', JSON.stringify(column_mapping));
    form.set('file', file);
    return upload(path, form, (share) => setPending({ ...draft, step: 'sending', share }));
  }

  async function send(draft: Draft): Promise<ImportJob | undefined> {
    setPending({ ...draft, step: 'sending', share: 0 });
    try {
      const job = await post(draft);
      await queryClient.cancelQueries({ queryKey });
      queryClient.setQueryData<ImportJob[]>(queryKey, (known = []) => [
        job,
        ...known.filter(({ id }) => id !== job.id),
      ]);
      setPending(undefined);
      return job;
    } catch (error) {
      setPending(afterFailure(draft, error));
      return undefined;
    }
  }

  return {
    jobs,
    pending,
    send,
    askColumns: (draft, columns) => setPending({ ...draft, step: 'asking_columns', columns }),
    cancel: () => setPending(undefined),
  };
}

import { EXPORT_DAYS, type ExportJob } from '@slipway/shared-types';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { request, workspacePath } from '../../data/http';
import { useSession } from '../../data/session-context';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Loaded } from '../../ui/loaded';
import { Pager } from '../../ui/pager';
import { SettingsSection } from '../../ui/settings-section';
import { ExportList } from '../exports/export-list';
import { isExporting } from '../exports/use-exports';

const POLL_MS = 500;

export function WorklogDownloads({ filters }: { filters: Record<string, string> }): ReactElement {
  const path = `${workspacePath(useSession().slug)}/export-worklogs/`;
  const [page, setPage] = useState(0);
  const history = useQuery({
    queryKey: [path, page],
    queryFn: () =>
      request<{ results: ExportJob[]; total_pages: number }>('GET', `${path}?cursor=10:${page}:0`),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => Boolean(state.data?.results.some(isExporting)) && POLL_MS,
  });
  const starting = useMutation({
    mutationFn: (provider: string) => request('POST', path, { provider, filters }),
    onSuccess: () => (page > 0 ? setPage(0) : history.refetch()),
  });

  const buttons = (
    <div className="flex gap-2">
      {['csv', 'xlsx'].map((provider) => (
        <Button
          key={provider}
          size="sm"
          icon={<Download />}
          disabled={starting.isPending}
          onClick={() => starting.mutate(provider)}
        >
          {provider.toUpperCase()}
        </Button>
      ))}
    </div>
  );
  return (
    <SettingsSection
      title="Downloads"
      description={`A file has all the worklogs that match the filters above, and is kept for ${EXPORT_DAYS} days.`}
      action={buttons}
    >
      {starting.error && <Banner kind="error">{starting.error.message}</Banner>}
      <Loaded query={history}>
        {({ results, total_pages }) => (
          <>
            {results.length > 0 ? (
              <ExportList jobs={results} />
            ) : (
              <p className="p-4 text-third">No downloads yet.</p>
            )}
            <Pager label="Pages of downloads" page={page} pages={total_pages} onPage={setPage} />
          </>
        )}
      </Loaded>
    </SettingsSection>
  );
}

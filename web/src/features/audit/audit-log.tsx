import { AUDIT_KINDS, auditKind, type AuditEvent, type AuditKind } from '@slipway/shared-types';
import { useInfiniteQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { download, request } from '../../data/http';
import { useForm } from '../../data/use-form';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Loaded } from '../../ui/loaded';
import { formatInstant } from '../../ui/locale';
import { saveFile } from '../../ui/save-file';
import { Select } from '../../ui/select';
import { SettingsSection } from '../../ui/settings-section';

const PAGE = 100;
const DAY_MS = 86_400_000;

const KINDS = [
  { value: '', label: 'All events' },
  ...auditKind.options.map((value) => ({ value, label: AUDIT_KINDS[value] })),
];
const PERIODS = [
  { value: 0, label: 'Any time' },
  { value: 1, label: 'Last 24 hours' },
  ...[7, 30, 90].map((value) => ({ value, label: `Last ${value} days` })),
];

interface AuditLogProps {
  /** The API path of a workspace, or of the instance. */
  base: string;
  people: { value: string; label: string }[];
  showsWorkspace?: boolean;
}

export function AuditLog({ base, people, showsWorkspace }: AuditLogProps): ReactElement {
  const [kind, setKind] = useState<AuditKind | string>('');
  const [actor_id, setActor] = useState('');
  const [period, setPeriod] = useState({ days: 0, since: '' });
  const filters = Object.entries({ kind, actor_id, since: period.since }).filter(
    ([, value]) => value,
  );
  const query = String(new URLSearchParams(filters));
  const log = useInfiniteQuery({
    queryKey: ['audit-log', base, query],
    queryFn: ({ pageParam }) =>
      request<AuditEvent[]>('GET', `${base}/audit-log/?${query}&per_page=${PAGE}${pageParam}`),
    initialPageParam: '',
    getNextPageParam: (events) => (events.length < PAGE ? null : `&before=${events.at(-1)?.id}`),
  });
  const exporting = useForm([], async () =>
    saveFile('audit-log.csv', await download(`${base}/audit-log/export/?${query}`)),
  );
  const exportButton = (
    <Button size="sm" icon={<Download />} busy={exporting.isBusy} onClick={exporting.onSubmit}>
      Export CSV
    </Button>
  );

  function row(one: AuditEvent): ReactElement {
    const facts = [one.actor || 'The server', one.ip, showsWorkspace && one.workspace];
    return (
      <li key={one.id} className="flex flex-wrap items-baseline gap-x-3 px-4 py-2">
        <div className="min-w-0 flex-1 basis-60 wrap-anywhere">
          <span className="font-medium">{one.event}</span>{' '}
          <bdi className="text-second">{one.detail}</bdi>
          <p className="text-sm text-third">{facts.filter(Boolean).join(' · ')}</p>
        </div>
        <time dateTime={one.at} className="text-sm text-third">
          {formatInstant(one.at)}
        </time>
      </li>
    );
  }

  return (
    <>
      {exporting.error && <Banner kind="error">{exporting.error}</Banner>}
      <SettingsSection
        title="Audit log"
        description="Who signed in, and who changed, published, exported or deleted what."
        action={exportButton}
      >
        <div role="group" aria-label="Filters" className="grid gap-2 p-3 sm:grid-cols-3">
          <Select label="Kind" options={KINDS} value={kind} onChange={setKind} />
          <Select
            label="Person"
            options={[{ value: '', label: 'Anyone' }, ...people]}
            value={actor_id}
            onChange={setActor}
          />
          <Select
            label="Period"
            options={PERIODS}
            value={period.days}
            onChange={(days) =>
              setPeriod({
                days,
                since: days ? new Date(Date.now() - days * DAY_MS).toISOString() : '',
              })
            }
          />
        </div>
        <Loaded query={log}>
          {({ pages }) =>
            pages[0]?.length ? (
              <ul aria-label="Events" className="divide-y">
                {pages.flat().map(row)}
              </ul>
            ) : (
              <p className="p-4 text-third">No event matches.</p>
            )
          }
        </Loaded>
      </SettingsSection>
      {log.hasNextPage && (
        <Button
          className="self-center"
          busy={log.isFetchingNextPage}
          onClick={() => log.fetchNextPage()}
        >
          Show older
        </Button>
      )}
    </>
  );
}

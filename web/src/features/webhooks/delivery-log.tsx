import type { Delivery, DeliveryDetail } from '@slipway/shared-types';
import { CircleCheck, CircleX, Clock, RotateCw } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { useAnswer } from '../../data/use-answer';
import { Button } from '../../ui/button';
import { CodeText } from '../../ui/code-text';
import { countOf } from '../../ui/count-of';
import { Loaded } from '../../ui/loaded';
import { SegmentedControl } from '../../ui/segmented-control';
import { TimeAgo } from '../../ui/time-ago';
import { useSending } from './use-sending';

const REFRESH_MS = 3000;
const PAGE_SIZE = 25;

const STATUSES = {
  delivered: { label: 'Delivered', icon: <CircleCheck className="shrink-0 text-success" /> },
  pending: { label: 'Waiting', icon: <Clock className="shrink-0 text-warning" /> },
  failed: { label: 'Failed', icon: <CircleX className="shrink-0 text-danger" /> },
};

const FILTERS = [
  { value: 'all', label: 'All' },
  { value: 'pending', label: 'Waiting' },
  { value: 'failed', label: 'Failed' },
] as const;

interface LogProps {
  path: string;
  onSent(): unknown;
}

function Detail({ path, onSent, delivery }: LogProps & { delivery: Delivery }): ReactElement {
  const detail = useAnswer<DeliveryDetail>(path);
  const [isSending, send] = useSending(`${path}redeliver/`, onSent);
  const { attempts, status, error, next_attempt_at } = delivery;
  const { refetch } = detail;
  // Each attempt has an answer of its own.
  useEffect(() => void refetch({ cancelRefetch: false }), [refetch, attempts, status, error]);
  const next =
    next_attempt_at && `The next is at ${new Date(next_attempt_at).toLocaleTimeString()}.`;
  return (
    <div className="flex flex-col gap-2 px-3 pt-1 pb-3">
      <div className="flex items-center justify-between gap-3">
        <p className="min-w-0 text-sm wrap-anywhere text-second">
          {countOf(attempts, 'attempt')}. {error} {next}
        </p>
        <Button size="sm" icon={<RotateCw />} busy={isSending} onClick={send}>
          Redeliver
        </Button>
      </div>
      <Loaded query={detail}>
        {({ request_body, response_body }) => (
          <>
            {response_body && <CodeText label="Answer" text={response_body} />}
            <CodeText
              label="Request"
              text={JSON.stringify(JSON.parse(request_body), undefined, 2)}
            />
          </>
        )}
      </Loaded>
    </div>
  );
}

function DeliveryRow({ path, onSent, delivery }: LogProps & { delivery: Delivery }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const { id, event, action, field, subject, status, response_status, created_at } = delivery;
  return (
    <li>
      <button
        type="button"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
        className="flex h-8 w-full items-center gap-2 px-3 text-start -outline-offset-2 hover:bg-hover"
      >
        {STATUSES[status].icon}
        <span className="sr-only">{STATUSES[status].label}</span>
        <span className="truncate font-mono text-sm">{`${event} ${action}${field ? `: ${field}` : ''}`}</span>
        <bdi className="min-w-0 flex-1 truncate text-second">{subject}</bdi>
        <span className="font-mono text-sm text-second">{response_status}</span>
        <span className="min-w-14 shrink-0 text-end text-sm text-second">
          <TimeAgo time={created_at} /> ago
        </span>
      </button>
      {isOpen && <Detail path={`${path}${id}/`} onSent={onSent} delivery={delivery} />}
    </li>
  );
}

export function DeliveryLog({ path, onSent }: LogProps): ReactElement {
  const [filter, setFilter] = useState<(typeof FILTERS)[number]['value']>('all');
  const [page, setPage] = useState(0);
  const query = `?cursor=${PAGE_SIZE}:${page}:0${filter === 'all' ? '' : `&status=${filter}`}`;
  const log = useAnswer<{ results: Delivery[]; next_page_results: boolean }>(
    path + query,
    REFRESH_MS,
  );
  return (
    <>
      <div className="flex items-center gap-1">
        <SegmentedControl
          label="Which deliveries"
          className="me-auto"
          options={FILTERS}
          value={filter}
          onChange={(chosen) => {
            setFilter(chosen);
            setPage(0);
          }}
        />
        {page > 0 && (
          <Button size="sm" onClick={() => setPage(page - 1)}>
            Newer
          </Button>
        )}
        {log.data?.next_page_results && (
          <Button size="sm" onClick={() => setPage(page + 1)}>
            Older
          </Button>
        )}
      </div>
      <Loaded query={log}>
        {({ results }) =>
          results.length === 0 ? (
            <p className="rounded-lg border px-3 py-4 text-center text-second">
              No such deliveries in the last 14 days.
            </p>
          ) : (
            <ul aria-label="Deliveries" className="divide-y overflow-hidden rounded-lg border">
              {results.map((delivery) => (
                <DeliveryRow key={delivery.id} path={path} onSent={onSent} delivery={delivery} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </>
  );
}

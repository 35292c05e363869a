import clsx from 'clsx';
import type { ReactElement } from 'react';
import { showOverlay } from '../workspaces/shell-overlay';
import { useSyncSummary } from './use-sync-summary';

const DOTS = { good: 'bg-success', busy: 'bg-third', warning: 'bg-warning', bad: 'bg-danger' };

export function SyncStatus(): ReactElement {
  const { label, tone } = useSyncSummary();
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      aria-label={`Sync status: ${label}`}
      onClick={() => showOverlay('sync')}
      className="flex h-6.5 min-w-0 items-center gap-2 rounded-md px-2 text-sm text-second hover:bg-line/50 hover:text-main"
    >
      <span className={clsx('size-1.5 shrink-0 rounded-full', DOTS[tone])} />
      <span className="truncate">{label}</span>
    </button>
  );
}

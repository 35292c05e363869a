import type { ImportService } from '@slipway/shared-types';
import { clsx } from 'clsx';
import { FileUp } from 'lucide-react';
import type { ReactElement } from 'react';

/** Drawings of our own, on a grid of 20. None is a vendor's logo. */
const MARKS: Record<ImportService, { color: string; path: string }> = {
  // A ticket.
  jira: {
    color: 'bg-avatar-2',
    path: 'M2.5 5h15v3a2 2 0 0 0 0 4v3h-15v-3a2 2 0 0 0 0-4zM8 8.5h4M8 11.5h2.5',
  },
  // A rack of two servers.
  'jira-server': {
    color: 'bg-avatar-5',
    path: 'M3 3.5h14v5H3zM3 11.5h14v5H3zM6 6h.01M6 14h.01',
  },
  // A line through two stops.
  linear: {
    color: 'bg-avatar-6',
    path: 'M7.5 15a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0M17.5 5a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0M7 13l6-6',
  },
  // A list of tasks.
  asana: {
    color: 'bg-avatar-3',
    path: 'M3 6l1.75 1.75L8 4.25M11 6h6M3 14l1.75 1.75L8 12.25M11 14h6',
  },
};

export function SourceMark({ source }: { source: ImportService | 'file' }): ReactElement {
  const box = 'flex size-8 shrink-0 items-center justify-center rounded-lg';
  if (source === 'file') {
    return (
      <span className={clsx(box, 'border bg-app text-second')}>
        <FileUp />
      </span>
    );
  }
  const { color, path } = MARKS[source];
  return (
    <span aria-hidden className={clsx(box, color)}>
      <svg
        viewBox="0 0 20 20"
        fill="none"
        strokeWidth="1.5"
        strokeLinecap="round"
        strokeLinejoin="round"
        className="size-5 stroke-on-color"
      >
        <path d={path} />
      </svg>
    </span>
  );
}

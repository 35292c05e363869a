import { PRIORITIES, type Priority } from '@slipway/shared-types';
import type { ReactElement } from 'react';

const BARS = ['M3.5 10.5v2.5', 'M8 7v6', 'M12.5 3.5v9.5'];

export function PriorityIcon({ priority }: { priority: Priority }): ReactElement {
  const { rank } = PRIORITIES[priority];
  return (
    <svg aria-hidden viewBox="0 0 16 16" strokeLinecap="round" className="size-icon shrink-0">
      {priority === 'urgent' ? (
        <>
          <rect x="1" y="1" width="14" height="14" rx="3" className="fill-urgent" />
          <path d="M8 4.5v4M8 11.4v.1" strokeWidth="1.8" className="stroke-on-color" />
        </>
      ) : (
        <>
          <path d={BARS.slice(rank).join('')} strokeWidth="2.8" className="stroke-line-strong" />
          <path d={BARS.slice(0, rank).join('')} strokeWidth="2.8" className="stroke-second" />
        </>
      )}
    </svg>
  );
}

import { useEffect, useState } from 'react';
import type { ReactElement } from 'react';
import { formatInstant } from './locale';
import { relativeTime } from './relative-time';

const REFRESH_MS = 30_000;

/** How long ago, kept current, with the full date and time on hover. */
export function TimeAgo({ time, className }: { time: string; className?: string }): ReactElement {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <time dateTime={time} title={formatInstant(time)} className={className}>
      {relativeTime(time, now)}
    </time>
  );
}

import type { Timer } from '@slipway/shared-types';
import { Square, Timer as TimerIcon, X } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { IconButton } from '../../ui/icon-button';
import { IssueName } from '../activity/names';
import { secondsOf, useTimers } from './use-timer';

export function Elapsed({ timer }: { timer: Timer }): ReactElement {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const ticking = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(ticking);
  }, []);
  const seconds = secondsOf(timer, now);
  const rest = new Date(seconds * 1000).toISOString().slice(14, 19);
  return <span role="timer">{`${Math.floor(seconds / 3600)}:${rest}`}</span>;
}

/** Keeps a running timer in sight wherever the user goes. */
export function RunningTimers(): ReactElement[] {
  const { running, stop, discard } = useTimers();
  return running.map((timer) => (
    <div
      key={timer.id}
      role="group"
      aria-label="Running timer"
      className="mx-2 flex h-8 items-center gap-1.5 rounded-lg border bg-raised ps-2 pe-1 text-sm"
    >
      <TimerIcon className="text-accent" />
      <span className="min-w-0 flex-1 truncate">
        <IssueName id={timer.issue_id} />
      </span>
      <Elapsed timer={timer} />
      <IconButton label="Stop and log the time" size="xs" onClick={() => stop(timer)}>
        <Square size={12} />
      </IconButton>
      <IconButton label="Discard the timer" size="xs" onClick={() => discard(timer)}>
        <X size={13} />
      </IconButton>
    </div>
  ));
}

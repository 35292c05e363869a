import {
  callOf,
  durationText,
  LIMITS,
  newId,
  startTimer,
  stopTimer,
  Timer,
  type MutationCall,
} from '@slipway/shared-types';
import { usePerform } from '../../data/use-perform';
import { useRows } from '../../data/use-rows';

export function secondsOf(timer: Timer, now = Date.now()): number {
  return Math.max(0, Math.floor((now - Date.parse(timer.started_at)) / 1000));
}

function minutesOf(timer: Timer): number {
  return Math.min(LIMITS.worklogMinutes, Math.max(1, Math.round(secondsOf(timer) / 60)));
}

function stopping(timer: Timer): MutationCall {
  return callOf(stopTimer, { id: timer.id, duration: minutesOf(timer) });
}

export interface Timers {
  /** One, unless two browsers each started theirs while offline. */
  running: readonly Timer[];
  /** Any other is stopped and logged first. */
  start(issueId: string): void;
  stop(timer: Timer): void;
  discard(timer: Timer): void;
}

export function useTimers(): Timers {
  const running = useRows(Timer);
  const { perform } = usePerform();
  const stop = (timer: Timer): boolean =>
    perform(stopping(timer), { label: `${durationText(minutesOf(timer))} logged`, announce: true });
  return {
    running,
    stop,
    start(issue_id) {
      const call = callOf(startTimer, { id: newId(), issue_id, started_at: new Date().toJSON() });
      if (running.every(stop)) perform(call, { label: 'Timer started' });
    },
    discard: ({ id }) =>
      perform(callOf(stopTimer, { id }), { label: 'Timer discarded', announce: true }),
  };
}

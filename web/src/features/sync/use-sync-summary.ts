import {
  useLink,
  useRecoveredCopies,
  useRefusedCalls,
  useWaitingCount,
} from '../../data/use-sync-status';
import { countOf } from '../../ui/count-of';

export interface SyncSummary {
  label: string;
  sentence: string;
  tone: 'good' | 'busy' | 'warning' | 'bad';
}

/** The one thing most worth knowing about this tab's changes. */
export function useSyncSummary(): SyncSummary {
  const link = useLink();
  const waiting = useWaitingCount();
  const refused = useRefusedCalls().length;
  const recovered = useRecoveredCopies().length;

  if (link === 'offline') {
    const sentence = 'The server cannot be reached. Your changes go out when it is back.';
    const label = waiting > 0 ? `Offline · ${waiting} waiting` : 'Offline';
    return { label, sentence, tone: 'warning' };
  }
  if (refused > 0) {
    const sentence = `The server refused ${countOf(refused, 'change')}.`;
    return { label: `${refused} not saved`, sentence, tone: 'bad' };
  }
  if (recovered > 0) {
    const sentence = `Your typing in ${countOf(recovered, 'text')} is only in this browser.`;
    return { label: `${recovered} recovered`, sentence, tone: 'warning' };
  }
  if (link === 'connecting') {
    return { label: 'Connecting…', sentence: 'Connecting to the server.', tone: 'busy' };
  }
  if (waiting > 0) {
    return { label: 'Saving…', sentence: `Sending ${countOf(waiting, 'change')}.`, tone: 'busy' };
  }
  return { label: 'Synced', sentence: 'The server has all of your changes.', tone: 'good' };
}

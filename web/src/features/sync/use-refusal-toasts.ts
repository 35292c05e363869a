import { useEffect } from 'react';
import { refusalWords } from '../../data/failures';
import { useSession } from '../../data/session-context';
import { useRecoveredCopies } from '../../data/use-sync-status';
import { dismissToast, toast } from '../../ui/toast';
import { showOverlay } from '../workspaces/shell-overlay';
import { typedText } from './refused-call';

export const TOAST_KEY = 'refusal';
const RECOVERED_KEY = 'recovered';

/** Says why a change that was already on screen has been taken back. */
export function useRefusalToasts(): void {
  const { outbox } = useSession().client;
  useEffect(() => {
    const stop = outbox.refusalArrived.listen((call) => {
      const label = typedText(call) ? 'Recover text' : 'Review';
      toast({
        kind: 'error',
        ...refusalWords(call, call.refusal, 'A change was not saved'),
        action: { label, run: () => showOverlay('sync') },
        key: TOAST_KEY,
      });
    });
    return () => {
      stop();
      dismissToast(TOAST_KEY);
    };
  }, [outbox]);

  const hasRecovered = useRecoveredCopies().length > 0;
  useEffect(() => {
    if (!hasRecovered) return undefined;
    toast({
      kind: 'info',
      message: 'The server was restored from a backup',
      detail: 'What you had typed and not sent is kept as a copy.',
      action: { label: 'Recover text', run: () => showOverlay('sync') },
      sticky: true,
      key: RECOVERED_KEY,
    });
    return () => dismissToast(RECOVERED_KEY);
  }, [hasRecovered]);
}

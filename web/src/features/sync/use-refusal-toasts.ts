import { useEffect } from 'react';
import { useSession } from '../../data/session-context';
import { dismissToast, toast } from '../../ui/toast';
import { showOverlay } from '../workspaces/shell-overlay';
import { typedText } from './refused-call';

const TOAST_KEY = 'refusal';

/** Says why a change that was already on screen has been taken back. */
export function useRefusalToasts(): void {
  const { outbox } = useSession().client;
  useEffect(() => {
    const stop = outbox.refusalArrived.listen((call) => {
      const label = typedText(call) ? 'Recover text' : 'Review';
      toast({
        kind: 'error',
        message: 'A change was not saved',
        detail: call.refusal.error,
        action: { label, run: () => showOverlay('sync') },
        key: TOAST_KEY,
      });
    });
    return () => {
      stop();
      dismissToast(TOAST_KEY);
    };
  }, [outbox]);
}

import type { MutationCall } from '@slipway/shared-types';
import { useSession } from '../../data/session-context';
import { usePerform } from '../../data/use-perform';
import { errorMessage } from '../../ui/error-message';
import { dismissToast, toast } from '../../ui/toast';
import { TOAST_KEY as REFUSAL_KEY } from '../sync/use-refusal-toasts';

const key = 'feature';

/** It takes the place of the general word on a refused change. */
function tellFailure(detail: string): void {
  dismissToast(key);
  const message = 'Error! Something went wrong while updating project feature. Please try again.';
  toast({ kind: 'error', message, detail, key: REFUSAL_KEY });
}

/** Switches a feature of a project at once, and says when the server has agreed, or why not. */
export function useFeatureChange(): (call: MutationCall, label: string) => void {
  const { client } = useSession();
  const { submit } = usePerform();
  return (call, label) => {
    try {
      submit(call, { label });
    } catch (error) {
      return tellFailure(errorMessage(error));
    }
    const { outbox } = client;
    const sent = outbox.calls.at(-1)?.key;
    const detail = client.link === 'offline' ? 'It is sent once you are back online.' : undefined;
    toast({ kind: 'info', message: 'Updating project feature...', detail, key });

    const stop = client.statusChanged.listen(() => {
      if (outbox.calls.some((waiting) => waiting.key === sent)) return;
      stop();
      const refused = outbox.refused.find((one) => one.key === sent);
      if (refused) return tellFailure(refused.refusal.error);
      const message = 'Success! Project feature updated successfully.';
      toast({ kind: 'success', message, detail: label, key });
    });
  };
}

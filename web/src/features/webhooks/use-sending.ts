import type { Delivery } from '@slipway/shared-types';
import { useState } from 'react';
import { request } from '../../data/http';
import { errorMessage } from '../../ui/error-message';
import { toast } from '../../ui/toast';

/** Has the server send a delivery now, and says how that went. */
export function useSending(
  path: string,
  onSent: () => unknown,
): [isBusy: boolean, send: () => Promise<void>] {
  const [isBusy, setBusy] = useState(false);
  async function send(): Promise<void> {
    setBusy(true);
    try {
      const { error, response_status } = await request<Delivery>('POST', path);
      if (error) toast({ kind: 'error', message: 'The delivery failed.', detail: error });
      else
        toast({ kind: 'success', message: `Delivered. The receiver answered ${response_status}.` });
      await onSent();
    } catch (error) {
      toast({ kind: 'error', message: 'Nothing was sent.', detail: errorMessage(error) });
    }
    setBusy(false);
  }
  return [isBusy, send];
}

import { useState, type ReactElement } from 'react';
import { Button } from '../../ui/button';
import { errorMessage } from '../../ui/error-message';
import { toast } from '../../ui/toast';

interface ActionButtonProps {
  action(): Promise<unknown>;
  /** For an action whose result may not show by itself. */
  done?: string;
  children: string;
}

export function ActionButton({ action, done, children }: ActionButtonProps): ReactElement {
  const [isBusy, setBusy] = useState(false);
  async function run(): Promise<void> {
    setBusy(true);
    try {
      await action();
      if (done) toast({ kind: 'success', message: done });
    } catch (error) {
      toast({ kind: 'error', message: 'That did not work', detail: errorMessage(error) });
    }
    setBusy(false);
  }
  return (
    <Button size="sm" busy={isBusy} onClick={run}>
      {children}
    </Button>
  );
}

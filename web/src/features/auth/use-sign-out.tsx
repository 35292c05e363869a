import { useNavigate } from '@tanstack/react-router';
import { useState, type ReactElement } from 'react';
import { signOut } from '../../data/account';
import { countUnsentChanges } from '../../data/local-data';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { countOf } from '../../ui/count-of';
import { errorMessage } from '../../ui/error-message';
import { toast } from '../../ui/toast';

/** Signs out, asking first if that would lose changes. Render `dialog` beside the control. */
export function useSignOut(
  userId: string,
  nextPath?: string,
): { start(): void; dialog: ReactElement } {
  const navigate = useNavigate();
  const [unsent, setUnsent] = useState(0);

  async function finish(): Promise<void> {
    await signOut();
    await navigate({ to: '/sign-in', search: { next_path: nextPath }, replace: true });
  }

  async function start(): Promise<void> {
    try {
      const count = await countUnsentChanges(userId);
      if (count > 0) setUnsent(count);
      else await finish();
    } catch (error) {
      toast({ kind: 'error', message: 'You are still signed in', detail: errorMessage(error) });
    }
  }

  const dialog = (
    <ConfirmDialog
      open={unsent > 0}
      onOpenChange={() => setUnsent(0)}
      title="Sign out and lose changes?"
      consequence={`Signing out deletes ${countOf(unsent, 'change')} that the server does not have yet.`}
      confirmLabel="Sign out"
      onConfirm={finish}
    />
  );
  return { start, dialog };
}

import { can } from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { refreshUser } from '../../data/account';
import { savePreferences } from '../../data/preferences';
import { useRights } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { errorMessage } from '../../ui/error-message';
import { keepClearOfToasts } from '../../ui/keep-clear-of-toasts';
import { toast } from '../../ui/toast';
import { useSignedIn } from '../auth/use-signed-in';

const STOPS = [
  [
    'Projects hold issues',
    'Make a project or join one. Then C creates an issue, wherever you are.',
  ],
  [
    'See work your way',
    'Issues show as a list, board, calendar, table or timeline. Cycles and modules plan them.',
  ],
  [
    'Everything is live',
    'Others’ changes appear as they happen, and yours are kept while you are offline.',
  ],
  ['Stay on the keyboard', 'Ctrl K or ⌘ K finds anything, and ? lists every shortcut.'],
] as const;

const GUEST_START = [
  'Projects hold issues',
  'You can read and comment in the projects that an admin adds you to.',
] as const;

/** A card in the corner, once after onboarding. The app can be used beside it. */
export function Tour(): ReactElement | null {
  const { account, preferences } = useSignedIn();
  const [index, setIndex] = useState(0);
  const isGuest = !can.createProject(useRights());
  const stop = isGuest && index === 0 ? GUEST_START : STOPS[index];
  // Whoever comes through a provider straight into a workspace passes no onboarding.
  const hasArrived = preferences?.is_onboarded || account.is_password_autoset;
  if (!stop || !hasArrived || preferences?.is_tour_completed !== false) return null;

  function goTo(next: number): void {
    setIndex(next);
    if (next < STOPS.length) return;
    savePreferences({ is_tour_completed: true })
      .then(refreshUser)
      .catch((error: unknown) =>
        toast({
          kind: 'error',
          message: errorMessage(error),
          detail: 'The tour will be offered again.',
        }),
      );
  }
  const isLast = index === STOPS.length - 1;
  return (
    <aside
      ref={keepClearOfToasts}
      aria-label="Tour"
      className="fixed end-4 bottom-4 z-30 flex w-72 flex-col gap-1 rounded-xl border bg-raised p-4 shadow-overlay print:hidden"
    >
      <div aria-live="polite">
        <h2 className="font-semibold">{stop[0]}</h2>
        <p className="text-second">{stop[1]}</p>
      </div>
      <div className="mt-2 flex items-center gap-2">
        <span className="me-auto text-sm text-third">
          {index + 1} of {STOPS.length}
        </span>
        {!isLast && (
          <Button size="sm" variant="ghost" onClick={() => goTo(STOPS.length)}>
            Skip tour
          </Button>
        )}
        <Button size="sm" variant="primary" onClick={() => goTo(index + 1)}>
          {isLast ? 'Done' : 'Next'}
        </Button>
      </div>
    </aside>
  );
}

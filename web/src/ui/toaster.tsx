import clsx from 'clsx';
import { Check, CircleAlert, Info, X } from 'lucide-react';
import { useEffect, useState, useSyncExternalStore } from 'react';
import type { ReactElement } from 'react';
import { Button } from './button';
import { errorMessage } from './error-message';
import { IconButton } from './icon-button';
import { TOASTER_ID } from './keep-clear-of-toasts';
import { OVERLAY_CLASS } from './overlay';
import { dismissToast, getToasts, subscribeToToasts, toast } from './toast';
import type { Toast } from './toast';
import { truncateQuoted } from './truncate-text';

const LIFETIME_MS = { success: 6000, info: 6000, error: 10_000 };

const ICONS = {
  success: <Check className="text-success" />,
  error: <CircleAlert className="text-danger" />,
  info: <Info className="text-second" />,
};

/** Shows what `toast()` is given, bottom right. Mount it once. */
export function Toaster(): ReactElement {
  const toasts = useSyncExternalStore(subscribeToToasts, getToasts);
  return (
    <section
      id={TOASTER_ID}
      aria-label="Status messages"
      aria-live="polite"
      className="pointer-events-none fixed inset-x-3 bottom-3 z-60 flex flex-col items-end gap-2 sm:inset-x-6 sm:bottom-6"
    >
      {toasts.map((shown) => (
        <ToastCard key={shown.serial} shown={shown} />
      ))}
    </section>
  );
}

function ToastCard({ shown }: { shown: Toast }): ReactElement {
  const { key, kind, message, detail, action, otherAction, sticky } = shown;
  const [isHovered, setHovered] = useState(false);
  const [isFocused, setFocused] = useState(false);
  const isHeld = sticky || isHovered || isFocused;

  useEffect(() => {
    if (isHeld) return;
    const timer = setTimeout(() => dismissToast(key), LIFETIME_MS[kind]);
    return () => clearTimeout(timer);
  }, [isHeld, key, kind]);

  async function runAction(chosen: Toast['action']): Promise<void> {
    dismissToast(key);
    try {
      await chosen?.run();
    } catch (error) {
      toast({ kind: 'error', message: errorMessage(error) });
    }
  }

  return (
    <div
      role={kind === 'error' ? 'alert' : 'status'}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
      onFocus={() => setFocused(true)}
      onBlur={() => setFocused(false)}
      className={clsx(
        OVERLAY_CLASS,
        'pointer-events-auto flex min-h-11 max-w-[min(28rem,100%)] items-center gap-2 py-2 ps-3 pe-2',
      )}
    >
      {ICONS[kind]}
      <div className="min-w-0 pe-0.5 wrap-anywhere">
        <p>{truncateQuoted(message)}</p>
        {detail && (
          <p className="max-h-32 overflow-y-auto text-sm whitespace-pre-line text-second">
            {detail}
          </p>
        )}
      </div>
      {action && (
        <Button size="sm" shortcut={action.shortcut} onClick={() => runAction(action)}>
          {action.label}
        </Button>
      )}
      {otherAction && (
        <Button size="sm" variant="ghost" onClick={() => runAction(otherAction)}>
          {otherAction.label}
        </Button>
      )}
      {(sticky || kind === 'error') && (
        <IconButton label="Dismiss" onClick={() => dismissToast(key)}>
          <X />
        </IconButton>
      )}
    </div>
  );
}

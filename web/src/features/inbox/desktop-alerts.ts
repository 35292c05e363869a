import { describeEvent, inboxSet, Notification, type RowChange } from '@slipway/shared-types';
import { useNavigate } from '@tanstack/react-router';
import { useEffect } from 'react';
import { absoluteUrl, storageName } from '../../data/address';
import { useSession } from '../../data/session-context';
import { useStoredValue } from '../../ui/stored-value';
import { entryTitle } from './entry-title';

/** Browsers offer them only over HTTPS, and on localhost. */
export const HAS_DESKTOP_ALERTS = 'Notification' in window && isSecureContext;

/** It holds for this browser alone. */
export function useDesktopSwitch(): [boolean, (isOn: boolean) => void] {
  const [isOn, setOn] = useStoredValue<boolean>(
    storageName('desktop-alerts', useSession().userId),
    false,
  );
  return [isOn && HAS_DESKTOP_ALERTS && window.Notification.permission === 'granted', setOn];
}

function newsIn(change: RowChange): Notification | undefined {
  if (change.entity !== Notification) return undefined;
  const { before, after } = change as RowChange<Notification>;
  if (!after || after.read_at || after.snoozed_till) return undefined;
  return after.notified_at > (before?.notified_at ?? '') ? after : undefined;
}

/** Shows news on the desktop while the user is looking elsewhere. */
export function useDesktopAlerts(): void {
  const { client, slug, userId } = useSession();
  const navigate = useNavigate();
  const [isOn] = useDesktopSwitch();
  useEffect(() => {
    if (!isOn) return undefined;
    function show(entry: Notification): void {
      const { key, name = 'Slipway' } = entryTitle(client.replica, entry);
      const event = entry.events.at(-1);
      // One tag for an entry, so that several tabs and a burst show one alert.
      const alert = new window.Notification(key ? `${key} ${name}` : name, {
        body: event && describeEvent(client.replica, entry, event),
        icon: absoluteUrl('/icons/icon-192.png'),
        tag: entry.id,
      });
      alert.addEventListener('click', () => {
        window.focus();
        alert.close();
        void navigate({ to: '/$slug/inbox', params: { slug }, search: { open: entry.id } });
      });
    }
    return client.replica.changed.listen((changes) => {
      if (document.hasFocus() || client.statusOf(inboxSet(userId)) !== 'ready') return;
      for (const entry of changes.flatMap((change) => newsIn(change) ?? [])) {
        try {
          show(entry);
        } catch (error) {
          console.warn('This browser shows no notifications from a page.', error);
        }
      }
    });
  }, [client, isOn, navigate, slug, userId]);
}

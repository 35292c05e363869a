/// <reference types="vite-plugin-pwa/vanillajs" />
import { registerSW } from 'virtual:pwa-register';
import { toast } from '../ui/toast';

const UPDATE_CHECK_INTERVAL = 60 * 60 * 1000;

/** Keeps the app's files for offline use. Plain HTTP has no service worker, and goes without. */
export function startServiceWorker(): void {
  // The very first worker waits for a moment too, and is no new version.
  const isFirstVisit = !navigator.serviceWorker?.controller;
  const update = registerSW({
    async onNeedRefresh() {
      const registration = await navigator.serviceWorker.ready;
      if (isFirstVisit && !registration.waiting) return;
      toast({
        kind: 'info',
        message: 'A new version of Slipway is ready',
        action: { label: 'Reload', run: () => update() },
        sticky: true,
        key: 'new-version',
      });
    },
    onRegisteredSW(_url, registration) {
      // A tab may stay open for weeks, and the browser looks only when a page loads.
      setInterval(() => {
        registration?.update().catch((error) => console.info('No update check now.', error));
      }, UPDATE_CHECK_INTERVAL);
    },
    onRegisterError: (error) => console.warn('The app will not open offline.', error),
  });
}

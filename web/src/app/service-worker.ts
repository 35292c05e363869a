/// <reference types="vite-plugin-pwa/vanillajs" />
import { registerSW } from 'virtual:pwa-register';
import { offerNewVersion } from './new-version';

const UPDATE_CHECK_INTERVAL = 60 * 60 * 1000;

function offerUpdate(update: () => Promise<void>): void {
  function run(): Promise<void> {
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    return update();
  }
  offerNewVersion(run);
}

/** Keeps the app's files for offline use. Plain HTTP has no service worker, and goes without. */
export function startServiceWorker(): void {
  // The very first worker waits for a moment too, and is no new version.
  const isFirstVisit = !navigator.serviceWorker?.controller;
  const update = registerSW({
    async onNeedRefresh() {
      const registration = await navigator.serviceWorker.ready;
      if (isFirstVisit && !registration.waiting) return;
      offerUpdate(update);
    },
    onRegisteredSW(_url, registration) {
      // Workbox resolves the worker's address against the page's, not against <base>, and so
      // overlooks one that was already waiting when a deep address loaded.
      if (!isFirstVisit && registration?.waiting) offerUpdate(update);
      // A tab may stay open for weeks, and the browser looks only when a page loads.
      setInterval(() => {
        registration?.update().catch((error) => console.info('No update check now.', error));
      }, UPDATE_CHECK_INTERVAL);
    },
    onRegisterError: (error) => console.warn('The app will not open offline.', error),
  });
}

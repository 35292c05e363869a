import { absoluteUrl } from '../data/address';
import { feedReopened } from '../data/feed-socket';
import { toast } from '../ui/toast';

/** Unsent changes are stored in the browser, so the reload loses none. */
export function offerNewVersion(run: () => void | Promise<void>): void {
  toast({
    kind: 'info',
    message: 'A new version of Slipway is ready',
    action: { label: 'Reload', run },
    sticky: true,
    key: 'new-version',
  });
}

/** A script's name holds a hash of all that it loads, so the page's first one names the build. */
function buildOf(page: Document): string | null | undefined {
  return page.querySelector('script[type=module][src]')?.getAttribute('src');
}

async function look(): Promise<void> {
  // A reload would get the worker's files again, so the worker has to find the new ones.
  if (navigator.serviceWorker?.controller) {
    await (await navigator.serviceWorker.ready).update();
    return;
  }
  const answer = await fetch(absoluteUrl('/'), { cache: 'no-store' });
  const served = buildOf(new DOMParser().parseFromString(await answer.text(), 'text/html'));
  if (answer.ok && served && served !== buildOf(document)) offerNewVersion(() => location.reload());
}

/** An upgrade cuts every connection, and takes the old build's files away. */
export function watchForNewVersion(): void {
  const lookNow = (): void =>
    void look().catch((error: unknown) => console.info('No update check now.', error));
  feedReopened.listen(lookNow);
  window.addEventListener('vite:preloadError', lookNow);
}

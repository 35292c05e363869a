import { storageName } from '../data/address';
import { startShortcuts } from '../ui/commands';
import { loadDeferred, onDeferredLoaded } from '../ui/deferred';
import { readStoredValue, writeStoredValue } from '../ui/stored-value';

const HAS_LOADED = storageName('has-loaded');
const ISSUES_PATH = /\/projects\/[^/]+\/issues\/?$/;
const LONGEST_WAIT_MS = 10_000;

/**
 * A new browser that opens on a project's issues draws them first, and then fetches the rest of the
 * app. Any other start has nothing to gain by that. Resolves when the app may be drawn.
 */
export async function startSecondStage(): Promise<void> {
  // Keys wait for it, or what is typed for a picker that is still on its way would run commands.
  onDeferredLoaded(() => {
    startShortcuts();
    writeStoredValue(HAS_LOADED, true);
  });
  if (readStoredValue(HAS_LOADED, false) || !ISSUES_PATH.test(location.pathname))
    return loadDeferred();

  // The list asks for the rest once it shows. These are for a start that does not get that far.
  const load = (): void => void loadDeferred();
  addEventListener('pointerdown', load, { once: true, capture: true });
  addEventListener('keydown', load, { once: true, capture: true });
  setTimeout(load, LONGEST_WAIT_MS);
}

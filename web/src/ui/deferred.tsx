import { useEffect, useSyncExternalStore, type ComponentType, type ReactNode } from 'react';
import { toast } from './toast';

const listeners = new Set<() => void>();
const waiting: (() => Promise<void>)[] = [];
let hasBegun = false;
let loading: Promise<unknown> = Promise.resolve();

export function onDeferredLoaded(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

function offerReload(): void {
  toast({
    kind: 'error',
    message: 'Part of Slipway could not be loaded',
    detail: 'Check your connection. Your changes are kept.',
    action: { label: 'Reload', run: () => location.reload() },
    sticky: true,
    key: 'deferred',
  });
}

/** Fetches the code of every deferred component. It resolves when they show, or the user is told. */
export async function loadDeferred(): Promise<void> {
  hasBegun = true;
  loading = Promise.all([loading, ...waiting.splice(0).map((load) => load())]);
  try {
    // What is loaded may defer more.
    for (let awaited; awaited !== loading;) await (awaited = loading);
    for (const listener of listeners) listener();
  } catch {
    offerReload();
  }
}

/**
 * A component that the first board can do without. `meanwhile` stands in until `loadDeferred` has
 * fetched it. Unlike with `lazy`, that happens before it is needed, so it then opens within a frame.
 */
export function deferred<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  meanwhile?: (props: Props) => ReactNode,
): (props: Props) => ReactNode {
  let loaded: ComponentType<Props> | undefined;
  waiting.push(async () => void (loaded = await load()));
  if (hasBegun) void loadDeferred();
  return function Deferred(props) {
    const Loaded = useSyncExternalStore(onDeferredLoaded, () => loaded);
    return Loaded ? <Loaded {...props} /> : meanwhile?.(props);
  };
}

/** Fetches the deferred code after the frame in which `isReady` is first drawn. */
export function useLoadDeferred(isReady = true): void {
  useEffect(() => {
    if (isReady && !hasBegun) requestAnimationFrame(() => setTimeout(loadDeferred));
  }, [isReady]);
}

import { CatchBoundary } from '@tanstack/react-router';
import { lazy, Suspense, useEffect, type ReactElement, type ReactNode } from 'react';
import { toast } from '../../ui/toast';

// These bring the editor or the Markdown parser, which stay out of the app's first chunk.
export const Outline = lazy(() => import('../documents/outline'));
export const PageComments = lazy(() => import('../page-comments/page-comments'));
export const PageHistory = lazy(() => import('./history/page-history'));
export const ImportDialog = lazy(() => import('./import/import-dialog'));

/** So that an import works after the connection has gone, also without a service worker. */
export function preloadImport(): void {
  if (!navigator.onLine) return;
  import('./import/import-dialog').catch((error: unknown) => console.warn(error));
}

function Fault({ name, onFault }: Omit<LazyPartProps, 'children'>): null {
  useEffect(() => {
    const detail = 'Check your connection, then reload.';
    toast({ kind: 'error', message: `${name} could not be loaded`, detail, key: name });
    onFault?.();
  }, [name, onFault]);
  return null;
}

interface LazyPartProps {
  /** As the subject of a sentence: 'The history'. */
  name: string;
  onFault?: () => void;
  children: ReactNode;
}

/** A part that fails to load says so, and leaves the rest of the screen as it is. */
export function LazyPart({ children, ...fault }: LazyPartProps): ReactElement {
  return (
    <CatchBoundary getResetKey={() => fault.name} errorComponent={() => <Fault {...fault} />}>
      <Suspense>{children}</Suspense>
    </CatchBoundary>
  );
}

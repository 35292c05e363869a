import { lazy, Suspense, type ReactElement } from 'react';
import { basePath } from '../../data/address';
import { SkeletonRows } from '../../ui/skeleton';
import { NothingHere, Unloadable } from './space-frame';

const orUnloadable = { default: Unloadable };
const PublishedScreen = lazy(() => import('./published-screen').catch(() => orUnloadable));
const IntakeForm = lazy(() => import('./intake-form').catch(() => orUnloadable));

function screenFor(kind: string, anchor: string): ReactElement {
  if (anchor && kind === 'intake') return <IntakeForm anchor={anchor} />;
  const isPublished = anchor && ['issues', 'views', 'pages'].includes(kind);
  return isPublished ? <PublishedScreen anchor={anchor} /> : <NothingHere />;
}

/** Chooses the screen by the address, which is `/spaces/{kind}/{anchor}`. */
export function Space(): ReactElement {
  const [, , kind = '', anchor = ''] = location.pathname.slice(basePath.length).split('/');
  return (
    <div className="flex h-dvh flex-col bg-surface print:h-auto">
      <Suspense fallback={<SkeletonRows />}>{screenFor(kind, anchor)}</Suspense>
    </div>
  );
}

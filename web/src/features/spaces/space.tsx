import { lazy, Suspense, type ReactElement } from 'react';
import { basePath } from '../../data/address';
import { SkeletonRows } from '../../ui/skeleton';
import { NothingHere, Unloadable } from './space-frame';

const orUnloadable = { default: Unloadable };
const PublishedScreen = lazy(() => import('./published-screen').catch(() => orUnloadable));
const IntakeForm = lazy(() => import('./intake-form').catch(() => orUnloadable));

const SCREENS = new Map([
  ['issues', PublishedScreen],
  ['views', PublishedScreen],
  ['pages', PublishedScreen],
  ['intake', IntakeForm],
]);

/** Chooses the screen by the address, which is `/spaces/{kind}/{anchor}`. */
export function Space(): ReactElement {
  const [, , kind = '', anchor = ''] = location.pathname.slice(basePath.length).split('/');
  const Screen = anchor && SCREENS.get(kind);
  return (
    <div className="flex h-dvh flex-col bg-surface print:h-auto">
      <Suspense fallback={<SkeletonRows />}>
        {Screen ? <Screen anchor={anchor} /> : <NothingHere />}
      </Suspense>
    </div>
  );
}

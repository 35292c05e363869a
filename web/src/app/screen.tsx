import type { ReactElement, ReactNode } from 'react';
import { deferred, useLoadDeferred } from '../ui/deferred';
import { SkeletonRows } from '../ui/skeleton';
import type * as screens from './screens';

function OnItsWay(): ReactElement {
  useLoadDeferred();
  return <SkeletonRows />;
}

/** One of `screens.ts`, as a route's component. */
export function screen(name: keyof typeof screens): (props: object) => ReactNode {
  return deferred<object>(
    async () => (await import('./screens'))[name],
    () => <OnItsWay />,
  );
}

import { Refusal } from '@slipway/shared-types';
import { Outlet, useRouter } from '@tanstack/react-router';
import { useEffect, type ReactElement } from 'react';
import { useCurrentUser } from '../../data/account';
import { toast } from '../../ui/toast';
import { SignedInContext, useUserCheck } from './use-signed-in';

/** Paints at once for a remembered user, and sends anyone else to sign in. */
export function SignedInLayout(): ReactElement | null {
  const user = useCurrentUser();
  const { isPending, error } = useUserCheck();
  const router = useRouter();
  const mustSignIn = !user && !isPending;

  useEffect(() => {
    const { href, pathname } = router.latestLocation;
    if (!mustSignIn || pathname === '/sign-in') return;
    if (pathname === '/') return void router.navigate({ to: '/sign-in', replace: true });
    // The address bar shows the site's root, which passes a `next_path` on to signing in.
    const search = { next_path: href };
    void router.navigate({ to: '/sign-in', search, mask: { to: '/', search }, replace: true });
  }, [mustSignIn, router]);

  // Being offline is no failure here: the sync status tells of that.
  const failure = error instanceof Refusal && error.code !== 'unavailable' && error.message;
  useEffect(() => {
    if (failure) toast({ kind: 'error', message: failure, key: 'user' });
  }, [failure]);

  return (
    user && (
      <SignedInContext value={user}>
        <Outlet />
      </SignedInContext>
    )
  );
}

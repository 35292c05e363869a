import { Outlet, useRouter } from '@tanstack/react-router';
import { useEffect, type ReactElement } from 'react';
import { useCurrentUser } from '../../data/account';
import { SignedInContext, useUserCheck } from './use-signed-in';

/** Paints at once for a remembered user, and sends anyone else to sign in. */
export function SignedInLayout(): ReactElement | null {
  const user = useCurrentUser();
  const { isPending } = useUserCheck();
  const router = useRouter();
  const mustSignIn = !user && !isPending;

  useEffect(() => {
    const { href, pathname } = router.latestLocation;
    if (!mustSignIn || pathname === '/sign-in') return;
    const search = { next_path: pathname === '/' ? undefined : href };
    void router.navigate({ to: '/sign-in', search, replace: true });
  }, [mustSignIn, router]);

  return (
    user && (
      <SignedInContext value={user}>
        <Outlet />
      </SignedInContext>
    )
  );
}

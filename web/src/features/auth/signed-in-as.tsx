import type { Account } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { TEXT_LINK_CLASS } from './entry-page';
import { useSignOut } from './use-sign-out';

interface SignedInAsProps {
  account: Account;
  /** Where the next person to sign in should land. */
  nextPath?: string;
}

/** The way out of a screen that has no sidebar. */
export function SignedInAs({ account, nextPath }: SignedInAsProps): ReactElement {
  const signOut = useSignOut(account.id, nextPath);
  return (
    <>
      Signed in as {account.email}.{' '}
      <button type="button" className={TEXT_LINK_CLASS} onClick={signOut.start}>
        Sign out
      </button>
      {signOut.dialog}
    </>
  );
}

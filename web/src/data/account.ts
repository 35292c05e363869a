import {
  Refusal,
  type Account,
  type Preferences,
  type WorkspaceSummary,
} from '@slipway/shared-types';
import { setLocale } from '../ui/locale';
import { readStoredValue, useStoredValue, writeStoredValue } from '../ui/stored-value';
import { storageName } from './address';
import { failingAs, request, signInExpired } from './http';
import { purgeCopies, purgeOtherWorkspaces, purgeUser } from './local-data';
import { followTheme, PREFERENCES_PATH } from './preferences';

/** Remembered in the browser, so that a return visit paints before any request answers. */
export interface SignedIn {
  account: Account;
  workspaces: WorkspaceSummary[];
  /** Missing until the server has been asked once. */
  preferences?: Preferences;
}

const KEY = storageName('account');
const EXPIRED_KEY = storageName('expired-account');

/** Whose sign-in ended without their signing out, until someone signs in again. */
export function expiredAccount(): Pick<Account, 'id' | 'email'> | null {
  return readStoredValue(EXPIRED_KEY, null);
}

export function currentUser(): SignedIn | null {
  return readStoredValue<SignedIn | null>(KEY, null);
}

/** Null when signed out. Follows sign-ins and sign-outs in other tabs too. */
export function useCurrentUser(): SignedIn | null {
  return useStoredValue<SignedIn | null>(KEY, null)[0];
}

/** Asks the server who is signed in, and in which workspaces. Throws if it cannot be reached. */
export async function refreshUser(): Promise<SignedIn | null> {
  try {
    const [account, workspaces, preferences] = await Promise.all([
      failingAs('Failed to fetch current user', request<Account>('GET', '/api/users/me/')),
      failingAs(
        'Failed to fetch user settings',
        request<WorkspaceSummary[]>('GET', '/api/users/me/workspaces/'),
      ),
      failingAs('Failed to fetch user profile', request<Preferences>('GET', PREFERENCES_PATH)),
    ]);
    const former = currentUser();
    if (former && former.account.id !== account.id) await purgeCopies();
    setLocale({
      timeZone: account.user_timezone ?? null,
      weekStart: preferences.start_of_the_week,
    });
    followTheme(preferences);
    writeStoredValue(KEY, { account, workspaces, preferences });
    writeStoredValue(EXPIRED_KEY, null);
    await purgeOtherWorkspaces(
      account.id,
      workspaces.map((workspace) => workspace.slug),
    );
  } catch (error) {
    if (!(error instanceof Refusal && error.code === 'unauthenticated')) throw error;
  }
  return currentUser();
}

/** Posts to a route that signs in, or changes how the user does. */
export async function enter(path: string, body: object): Promise<void> {
  await request('POST', path, body);
  await refreshUser();
}

export async function changeAccount(patch: Partial<Account>): Promise<void> {
  await failingAs('Failed to update current user', request('PATCH', '/api/users/me/', patch));
  await refreshUser();
}

/** Also deletes the user's unsent changes: ask first if `countUnsentChanges` finds any. */
export async function signOut(
  end = (): Promise<unknown> => request('POST', '/auth/sign-out/'),
): Promise<void> {
  const user = currentUser();
  await end();
  writeStoredValue(EXPIRED_KEY, null);
  writeStoredValue(KEY, null);
  if (user) await purgeUser(user.account.id);
}

// Unsent changes outlive an expired sign-in, and go out after the next one.
signInExpired.listen(() => {
  const account = currentUser()?.account;
  if (!account) return;
  writeStoredValue(EXPIRED_KEY, { id: account.id, email: account.email });
  writeStoredValue(KEY, null);
  void purgeCopies();
});

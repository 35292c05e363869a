import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { currentUser, refreshUser, type SignedIn } from '../../data/account';
import { request } from '../../data/http';

export const SignedInContext = createContext<SignedIn | null>(null);

/** The user. Only for screens that need a sign-in. */
export function useSignedIn(): SignedIn {
  const user = use(SignedInContext);
  if (!user) throw new Error('Nobody is signed in.');
  return user;
}

/** A browser that remembers nobody asks first, as each refusal would be an error in its console. */
async function checkUser(): Promise<boolean> {
  if (!currentUser()) {
    const { is_signed_in } = await request<{ is_signed_in: boolean }>('GET', '/auth/status/');
    if (!is_signed_in) return false;
  }
  return (await refreshUser()) !== null;
}

/** Checks the remembered user against the server, again whenever the tab is returned to. */
export function useUserCheck(): UseQueryResult<boolean> {
  return useQuery({
    queryKey: ['user'],
    queryFn: checkUser,
    staleTime: 10_000,
    meta: { outlivesSignIn: true },
  });
}

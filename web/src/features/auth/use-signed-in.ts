import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { refreshUser, type SignedIn } from '../../data/account';

export const SignedInContext = createContext<SignedIn | null>(null);

/** The user. Only for screens that need a sign-in. */
export function useSignedIn(): SignedIn {
  const user = use(SignedInContext);
  if (!user) throw new Error('Nobody is signed in.');
  return user;
}

/** Checks the remembered user against the server, again whenever the tab is returned to. */
export function useUserCheck(): UseQueryResult<boolean> {
  return useQuery({
    queryKey: ['user'],
    queryFn: async () => (await refreshUser()) !== null,
    staleTime: 10_000,
    meta: { outlivesSignIn: true },
  });
}

import { QueryClient } from '@tanstack/react-query';
import { currentUser } from '../data/account';
import { subscribeToStoredValues } from '../ui/stored-value';

/** For what is not synced. A failure is shown at once, with a retry, and never waits in silence. */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: false, networkMode: 'always', refetchOnReconnect: true },
    mutations: { networkMode: 'always' },
  },
});

// One user's answers must not be shown to the next. All screens have closed by the next sign-in.
let userId = currentUser()?.account.id;
subscribeToStoredValues(() => {
  const former = userId;
  userId = currentUser()?.account.id;
  if (userId === former) return;
  queryClient.removeQueries({ predicate: ({ meta }) => !meta?.outlivesSignIn });
});

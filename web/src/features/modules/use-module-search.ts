import { useNavigate, useSearch } from '@tanstack/react-router';
import { useState } from 'react';
import { useSession } from '../../data/session-context';
import { useStoredValue } from '../../ui/stored-value';
import { validateModuleSearch, type ModuleSearch } from './module-search';

export type Choose = (changes: ModuleSearch) => void;

/**
 * What the address says, or else what the user chose last in this browser. A change goes to both,
 * but the tab and the typed text are not remembered.
 */
export function useModuleSearch(projectId: string): [ModuleSearch, Choose] {
  const { userId } = useSession();
  const navigate = useNavigate();
  const { tab, q, ...addressed } = useSearch({
    from: '/signed-in/$slug/projects/$projectId/modules',
  });
  const [stored, store] = useStoredValue(`modules:${userId}:${projectId}`, {});
  // The address follows a moment later, which is too slow for a field that is being typed in.
  const [typed, setTyped] = useState(q);
  const isBare = Object.values(addressed).every((value) => value === undefined);
  const chosen = isBare ? validateModuleSearch(stored) : addressed;
  // The layout is always named, so that an address without filters is not taken for a bare one.
  const search: ModuleSearch = { ...chosen, layout: chosen.layout ?? 'list', tab, q: typed };

  async function choose(changes: ModuleSearch): Promise<void> {
    const next = { ...search, ...changes };
    setTyped(next.q);
    if (Object.keys(changes).join() === 'q')
      return navigate({ to: '.', search: next, replace: true });
    // Back would otherwise lead to a bare address, which by then means the new choices.
    if (isBare) await navigate({ to: '.', search, replace: true });
    store({ ...next, tab: undefined, q: undefined });
    return navigate({ to: '.', search: next });
  }
  return [search, (changes) => void choose(changes)];
}

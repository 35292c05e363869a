import { useNavigate, useSearch } from '@tanstack/react-router';
import { useState } from 'react';
import { useSession } from '../../data/session-context';
import { useStoredValue } from '../../ui/stored-value';
import { USUAL_ORDER, validatePagesSearch, type PagesSearch } from './page-search';

export type Choose = (changes: PagesSearch) => void;

/** What the address says. Where it names no order, the one chosen last in this browser holds. */
export function usePagesSearch(projectId: string | null): [PagesSearch, Choose] {
  const { userId, slug } = useSession();
  const navigate = useNavigate();
  const addressed = validatePagesSearch(useSearch({ strict: false }));
  const [stored, store] = useStoredValue(`pages:${userId}:${projectId ?? slug}`, {});
  // The address follows a moment later, which is too slow for a field that is being typed in.
  const [typing, setTyping] = useState<{ q: string | undefined }>();
  const order_by = addressed.order_by ?? validatePagesSearch(stored).order_by;
  const search = { ...addressed, order_by, ...typing };

  async function choose(changes: PagesSearch): Promise<void> {
    const next = { ...search, ...changes };
    const typed = { q: next.q };
    setTyping(typed);
    if (changes.order_by) {
      // Back would otherwise lead to an address without an order, which by then means the new one.
      const former = { ...search, order_by: order_by ?? USUAL_ORDER };
      if (!addressed.order_by) await navigate({ to: '.', search: former, replace: true });
      store({ order_by: changes.order_by });
    }
    await navigate({ to: '.', search: next, replace: Object.keys(changes).join() === 'q' });
    setTyping((latest) => (latest === typed ? undefined : latest));
  }
  return [search, (changes) => void choose(changes)];
}

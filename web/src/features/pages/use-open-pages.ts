import { useMemo } from 'react';
import { useSession } from '../../data/session-context';
import { readStoredValue, useStoredValue, writeStoredValue } from '../../ui/stored-value';

const MOST_REMEMBERED = 2000;

export interface OpenPages {
  isOpen(id: string): boolean;
  setOpen(ids: readonly string[], isOpen: boolean): void;
}

const NONE_OPEN: string[] = [];

/** Which pages show their sub-pages, in every tree of this browser. */
export function useOpenPages(): OpenPages {
  const { userId, slug } = useSession();
  const key = `open-pages:${userId}:${slug}`;
  const [stored] = useStoredValue(key, NONE_OPEN);
  const setOpen = useMemo(
    (): OpenPages['setOpen'] => (ids, isOpen) => {
      const changed = new Set(ids);
      const others = readStoredValue(key, NONE_OPEN).filter((id) => !changed.has(id));
      writeStoredValue(key, [...others, ...(isOpen ? ids : [])].slice(-MOST_REMEMBERED));
    },
    [key],
  );
  return useMemo(() => {
    const open = new Set(stored);
    return { isOpen: (id) => open.has(id), setOpen };
  }, [stored, setOpen]);
}

import { Signal } from '@slipway/shared-types';
import { useMemo, useSyncExternalStore } from 'react';

export const FILTERS = ['state', 'priority', 'labels', 'assignees'] as const;
export type FilterKey = (typeof FILTERS)[number];

type ChoiceKey = FilterKey | 'layout' | 'q' | 'issue';

/** What a visitor has chosen. It is all in the address, so that a link shows the same. */
export interface Choices {
  get(key: ChoiceKey): string;
  list(key: FilterKey): string[];
  /** An empty value is left out. Opening an issue is a step that Back undoes. */
  set(changes: Partial<Record<ChoiceKey, string>>): void;
  hrefOf(issueId: string): string;
}

const changed = new Signal();
window.addEventListener('popstate', () => changed.emit());

function addressWith(changes: Record<string, string>): string {
  const url = new URL(location.href);
  for (const [key, value] of Object.entries(changes)) {
    if (value) url.searchParams.set(key, value);
    else url.searchParams.delete(key);
  }
  return url.href;
}

export function useChoices(): Choices {
  const search = useSyncExternalStore(changed.listen, () => location.search);
  return useMemo(() => {
    const given = new URLSearchParams(search);
    return {
      get: (key) => given.get(key) ?? '',
      list: (key) => given.get(key)?.split(',') ?? [],
      set(changes) {
        history[changes.issue ? 'pushState' : 'replaceState'](null, '', addressWith(changes));
        changed.emit();
      },
      hrefOf: (issue) => addressWith({ issue }),
    };
  }, [search]);
}

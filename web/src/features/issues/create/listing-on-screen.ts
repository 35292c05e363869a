import type { IssueQuery } from '@slipway/shared-types';
import { useEffect } from 'react';

let current: IssueQuery | undefined;

/** The query of the list on screen. The address does not tell it: a saved view's may be bare. */
export function queryOnScreen(): IssueQuery | undefined {
  return current;
}

/** New issues take their project and presets from this query while the caller is mounted. */
export function usePresetsFrom(query: IssueQuery): void {
  useEffect(() => {
    current = query;
    return () => {
      current = undefined;
    };
  }, [query]);
}

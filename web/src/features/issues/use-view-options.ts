import type { IssueQuery } from '@slipway/shared-types';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { useCallback, useEffect, useState } from 'react';
import { storageName } from '../../data/address';
import { readStoredValue, writeStoredValue } from '../../ui/stored-value';
import {
  filterOf,
  LAYOUTS,
  NO_GROUPS,
  validateIssueSearch,
  type IssueSearch,
  type Layout,
} from './issue-search';

export interface ViewOptions {
  layout: Layout;
  query: IssueQuery;
  showsEmptyGroups: boolean;
  peekId: string | undefined;
  /** Changes the address. With `replace`, Back skips the step. */
  change(changes: IssueSearch, how?: { replace: boolean }): void;
}

function isLayout(value: unknown): value is Layout {
  return LAYOUTS.some((layout) => layout === value);
}

/** How the address says to show a project's issues. Without a layout, the one last used here. */
export function useViewOptions(projectId: string): ViewOptions {
  const search = validateIssueSearch(useSearch({ strict: false }));
  const navigate = useNavigate();
  const layoutKey = storageName('issue-layout', projectId);
  const [usualLayout] = useState(() => readStoredValue<Layout>(layoutKey, 'list', isLayout));
  const layout = search.layout ?? usualLayout;
  useEffect(() => writeStoredValue(layoutKey, layout), [layoutKey, layout]);

  const change = useCallback<ViewOptions['change']>(
    (changes, how) =>
      void navigate({
        to: '.',
        search: (current: Record<string, unknown>) => ({
          ...validateIssueSearch(current),
          ...changes,
        }),
        resetScroll: false,
        ...how,
      }),
    [navigate],
  );

  return {
    layout,
    query: {
      project_ids: [projectId],
      shelf: 'issues',
      filter: filterOf(search),
      group_by: search.group_by === NO_GROUPS ? null : (search.group_by ?? 'state_id'),
      order_by: search.order_by ?? 'sort_order',
    },
    showsEmptyGroups: search.show_empty_groups ?? layout === 'board',
    peekId: search.peek,
    change,
  };
}

import type { GroupField } from '@slipway/shared-types';
import { useIssueView } from '../../data/use-issue-view';

/** How many issues have each state or label. A count is undefined until the project has loaded. */
export function useIssueCounts(
  projectId: string,
  field: GroupField,
): (id: string) => number | undefined {
  const { groups, set } = useIssueView({
    project_ids: [projectId],
    shelf: 'issues',
    filter: {},
    group_by: field,
    order_by: 'sort_order',
  });
  const isWhole = set.status === 'ready' || set.status === 'syncing';
  return (id) => (isWhole ? (groups.byKey.get(id)?.issues.length ?? 0) : undefined);
}

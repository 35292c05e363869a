import type { GroupField } from '@slipway/shared-types';
import { useIssueView } from '../../data/use-issue-view';

/** How many issues have each state or label, archived ones too. Undefined until they have loaded. */
export function useIssueCounts(
  projectId: string,
  group_by: GroupField,
): (id: string) => number | undefined {
  const query = { project_ids: [projectId], filter: {}, group_by, order_by: 'sort_order' } as const;
  const open = useIssueView({ ...query, shelf: 'issues' });
  const archived = useIssueView({ ...query, shelf: 'archive' });
  if (open.set.status !== 'ready' && open.set.status !== 'syncing') return () => undefined;
  return (id) =>
    [open, archived].reduce(
      (sum, { groups }) => sum + (groups.byKey.get(id)?.issues.length ?? 0),
      0,
    );
}

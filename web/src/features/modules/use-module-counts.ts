import { countsOf, Issue, type Counted } from '@slipway/shared-types';
import { useMemo } from 'react';
import { useIssueSets } from '../../data/use-issue-sets';
import { useRows } from '../../data/use-rows';
import { useCounting } from '../planning/use-plan-counts';
import type { ModuleCounts } from './module-search';

/** The counts of all of a project's modules, once its issues have arrived. */
export function useModuleCounts(projectId: string): ModuleCounts | undefined {
  const isWhole = useIssueSets([projectId]).progress === 1;
  const issues = useRows(Issue, { project_id: projectId });
  const countedOf = useCounting(projectId);
  return useMemo(() => {
    if (!isWhole) return undefined;
    const held = new Map<string, Counted[]>();
    for (const issue of issues) {
      for (const id of issue.module_ids) {
        const counted = countedOf(issue);
        if (!held.get(id)?.push(counted)) held.set(id, [counted]);
      }
    }
    return new Map([...held].map(([id, counted]) => [id, countsOf(counted)]));
  }, [issues, countedOf, isWhole]);
}

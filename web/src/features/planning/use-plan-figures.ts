import type { PlanFigures } from '@slipway/shared-types';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { request } from '../../data/http';
import { useNow } from '../../data/use-now';
import { useWaitingCount } from '../../data/use-sync-status';
import type { LivePlan } from './use-plan-counts';

/** A run of changes leads to one request. */
const PAUSE_MS = 250;

/**
 * A plan's days from the server, fetched again once it has stored a change to the plan. `revision`
 * is the plan's `seq`, which is 0 until the server has it.
 */
export function usePlanFigures(
  path: string,
  { issues, counts }: LivePlan,
  revision: number,
): UseQueryResult<PlanFigures> {
  const query = useQuery({
    queryKey: [path],
    queryFn: () => request<PlanFigures>('GET', path),
    enabled: revision !== 0,
  });
  const { refetch } = query;
  const newest = issues.reduce((most, issue) => Math.max(most, issue.seq), 0);
  const version = JSON.stringify([newest, counts, revision, useNow()]);
  const isStored = useWaitingCount() === 0;
  const fetched = useRef(version);
  useEffect(() => {
    if (!isStored || fetched.current === version) return undefined;
    const timer = setTimeout(() => {
      fetched.current = version;
      void refetch();
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [isStored, version, refetch]);
  return query;
}

import { Issue, State, type RowChange, type StateHistory } from '@slipway/shared-types';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { projectPath, request } from '../../data/http';
import { useSession } from '../../data/session-context';

/** A run of changes leads to one request. */
const PAUSE_MS = 1000;

async function fetchAll(
  slug: string,
  projectIds: readonly string[],
  since: string,
): Promise<StateHistory> {
  const all: StateHistory = { departures: {}, started_at: {} };
  const query = new URLSearchParams({ since });
  for (const projectId of projectIds) {
    const path = `${projectPath(slug, projectId)}/state-history/?${query}`;
    const { departures, started_at } = await request<StateHistory>('GET', path);
    Object.assign(all.departures, departures);
    Object.assign(all.started_at, started_at);
  }
  return all;
}

/** From the server, and fetched again when an issue of these projects changes state. */
export function useStateHistory(
  projectIds: readonly string[],
  since: string,
): UseQueryResult<StateHistory> {
  const { slug, client } = useSession();
  const query = useQuery({
    queryKey: ['state-history', slug, projectIds, since],
    queryFn: () => fetchAll(slug, projectIds, since),
  });
  const { refetch } = query;
  const idText = projectIds.join();

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function matters({ entity, before, after }: RowChange): boolean {
      if (entity !== Issue && entity !== State) return false;
      const [was, is] = [before, after] as (Partial<Issue> | undefined)[];
      if (!was || !is || !idText.includes(is.project_id ?? '')) return false;
      return entity === State || was.state_id !== is.state_id;
    }
    function fetchWhenStored(): void {
      // The server knows nothing yet of the user's own unsent changes.
      timer = client.outbox.calls.length > 0 ? setTimeout(fetchWhenStored, PAUSE_MS) : undefined;
      if (timer === undefined) void refetch();
    }
    const stop = client.replica.changed.listen((changes) => {
      if (changes.some(matters)) timer ??= setTimeout(fetchWhenStored, PAUSE_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [client, idText, refetch]);
  return query;
}

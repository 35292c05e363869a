import {
  ISSUE_FIELD_NAMES,
  ISSUE_FIELDS,
  issueSet,
  IssueView,
  type IssueGroups,
  type IssuePreview,
  type IssueQuery,
  type Replica,
} from '@slipway/shared-types';
import { useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { projectPath, request } from './http';
import { useSession } from './session-context';
import { useLink, useSet, type SetState } from './use-sync-status';

export interface LiveIssueView {
  view: IssueView;
  groups: IssueGroups;
  set: SetState;
  /** The server's counts, for as long as only part of the project has arrived. */
  expected: Pick<IssuePreview, 'total' | 'totals'> | undefined;
  /** False until there is a first screen of issues to show. */
  isShowable: boolean;
}

function liveView(
  replica: Replica,
  query: IssueQuery,
): {
  current(): IssueView;
  subscribe(wake: () => void): () => void;
} {
  let view = new IssueView(replica, query);
  let version = replica.version;
  return {
    current: () => view,
    subscribe(wake) {
      // Rows may have changed between the render and this call.
      if (version !== replica.version) view = new IssueView(replica, query);
      return replica.changed.listen((changes) => {
        version = replica.version;
        if (view.apply(changes)) wake();
      });
    },
  };
}

function previewPath(slug: string, query: IssueQuery): string {
  const parameters = new URLSearchParams({ order_by: query.order_by });
  if (query.group_by) parameters.set('group_by', query.group_by);
  for (const field of ISSUE_FIELD_NAMES) {
    const values = query.filter[field];
    if (values?.length) parameters.set(ISSUE_FIELDS[field].filterKey, values.join(','));
  }
  return `${projectPath(slug, query.project_id)}/issue-preview/?${parameters}`;
}

/** The first screen of a project that has not been loaded yet, straight from the server. */
function usePreview(query: IssueQuery, isNeeded: boolean): IssuePreview | undefined {
  const { client, slug } = useSession();
  const path = previewPath(slug, query);
  const isDue = useLink() === 'online' && isNeeded;
  const [answer, setAnswer] = useState<{ path: string; preview: IssuePreview }>();

  useEffect(() => {
    if (!isDue) return;
    const reading = request<IssuePreview>('GET', path);
    client.replica
      .load(() => reading)
      .then(async (isMerged) => isMerged && setAnswer({ path, preview: await reading }))
      // The whole set is on its way, and shows its own failure.
      .catch((error: unknown) => console.warn('The first screen could not be read.', error));
  }, [client, path, isDue]);

  return isNeeded && answer?.path === path ? answer.preview : undefined;
}

/** A project's issues, filtered, grouped and sorted, and kept up as they change. */
export function useIssueView(query: IssueQuery): LiveIssueView {
  const { replica } = useSession().client;
  const queryText = JSON.stringify(query);
  const live = useMemo(() => liveView(replica, JSON.parse(queryText)), [replica, queryText]);
  const groups = useSyncExternalStore(live.subscribe, () => live.current().groups);

  const set = useSet(issueSet(query.project_id));
  const isWhole = set.status === 'ready' || set.status === 'syncing';
  const expected = usePreview(query, !isWhole);
  const isOffline = useLink() === 'offline';
  const isShowable = isWhole || expected !== undefined || (isOffline && groups.total > 0);
  return { view: live.current(), groups, set, expected, isShowable };
}

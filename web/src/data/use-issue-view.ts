import {
  Cycle,
  EstimatePoint,
  isEmptyFilter,
  IssueProperty,
  IssueType,
  IssueView,
  Label,
  Member,
  Module,
  planQuery,
  Project,
  PropertyOption,
  State,
  type IssueGroups,
  type IssuePlan,
  type IssuePreview,
  type IssueQuery,
  type Replica,
} from '@slipway/shared-types';
import { useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { projectPath, request } from './http';
import { useSession } from './session-context';
import { useIssueSets } from './use-issue-sets';
import { useRows } from './use-rows';
import { useLink, type SetState } from './use-sync-status';
import { useNow } from './use-now';
import { userTimeZone } from '../ui/locale';

export interface LiveIssueView {
  view: IssueView;
  groups: IssueGroups;
  set: SetState;
  /** The server's counts, for as long as only part of the project has arrived. */
  expected: Pick<IssuePreview, 'total' | 'totals'> | undefined;
  /** False until there is a first screen of issues to show. */
  isShowable: boolean;
}

/** The view that was last built or changed, and the replica's version at that time. */
const latestViews = new WeakMap<Replica, { view: IssueView; version: number }>();

function liveView(
  replica: Replica,
  plan: IssuePlan,
): {
  current(): IssueView;
  subscribe(wake: () => void): () => void;
} {
  const latest = latestViews.get(replica);
  let view = new IssueView(
    replica,
    plan,
    latest?.version === replica.version ? latest.view : undefined,
  );
  let version = replica.version;
  return {
    current: () => view,
    subscribe(wake) {
      // Rows may have changed between the render and this call.
      if (version !== replica.version) view = new IssueView(replica, plan);
      latestViews.set(replica, { view, version: replica.version });
      return replica.changed.listen((changes) => {
        version = replica.version;
        const hasChanged = view.apply(changes);
        latestViews.set(replica, { view, version });
        if (hasChanged) wake();
      });
    },
  };
}

/** The query's plan as JSON, which changes only when the view has to be built again. */
export function usePlanText(query: IssueQuery): string {
  const user_id = useSession().userId;
  const now = useNow();
  const states = useRows(State);
  const labels = useRows(Label);
  const members = useRows(Member);
  const projects = useRows(Project);
  const cycles = useRows(Cycle);
  const modules = useRows(Module);
  const points = useRows(EstimatePoint);
  const types = useRows(IssueType);
  const properties = useRows(IssueProperty);
  const options = useRows(PropertyOption);
  const queryText = JSON.stringify(query);
  return useMemo(() => {
    const rows = {
      projects,
      states,
      labels,
      members,
      cycles,
      modules,
      points,
      types,
      properties,
      options,
    };
    return JSON.stringify(
      planQuery(JSON.parse(queryText), { user_id, now, time_zone: userTimeZone(), ...rows }),
    );
  }, [
    queryText,
    user_id,
    now,
    projects,
    states,
    labels,
    members,
    cycles,
    modules,
    points,
    types,
    properties,
    options,
  ]);
}

/** Only the issues of a single project have a preview. */
function previewPath(slug: string, query: IssueQuery): string | undefined {
  const { project_ids, shelf, filter, group_by, sub_group_by, order_by, type, sub_issue } = query;
  const [projectId, another] = project_ids;
  if (!projectId || another || shelf === 'drafts') return undefined;
  const parameters = new URLSearchParams({
    order_by,
    time_zone: userTimeZone(),
    ...(group_by && { group_by }),
    ...(sub_group_by && { sub_group_by }),
    ...(type && { type }),
    ...(sub_issue === false && { sub_issue: 'false' }),
    ...(shelf === 'archive' && { archived: 'true' }),
    ...(!isEmptyFilter(filter) && { filters: JSON.stringify(filter) }),
  });
  return `${projectPath(slug, projectId)}/issue-preview/?${parameters}`;
}

/** The first screen of a project that has not been loaded yet, straight from the server. */
function usePreview(query: IssueQuery, isNeeded: boolean): IssuePreview | undefined {
  const { client, slug } = useSession();
  const path = previewPath(slug, query);
  const isDue = useLink() === 'online' && isNeeded;
  const [answer, setAnswer] = useState<{ path: string; preview: IssuePreview }>();

  useEffect(() => {
    if (!isDue || !path) return;
    const reading = request<IssuePreview>('GET', path);
    client.replica
      .load(() => reading)
      .then(async (isMerged) => isMerged && setAnswer({ path, preview: await reading }))
      // The whole set is on its way, and shows its own failure.
      .catch((error: unknown) => console.warn('The first screen could not be read.', error));
  }, [client, path, isDue]);

  return isNeeded && answer && answer.path === path ? answer.preview : undefined;
}

/** The issues that a query asks for, filtered, grouped and sorted, and kept up as they change. */
export function useIssueView(query: IssueQuery): LiveIssueView {
  const { replica } = useSession().client;
  const planText = usePlanText(query);
  const live = useMemo(() => liveView(replica, JSON.parse(planText)), [replica, planText]);
  const groups = useSyncExternalStore(live.subscribe, () => live.current().groups);

  const set = useIssueSets(query.project_ids);
  const isWhole = set.status === 'ready' || set.status === 'syncing';
  const expected = usePreview(query, !isWhole);
  const showsAnyPart = useLink() === 'offline' || query.project_ids.length > 1;
  const isShowable = isWhole || expected !== undefined || (showsAnyPart && groups.total > 0);
  return { view: live.current(), groups, set, expected, isShowable };
}

import {
  can,
  fields,
  State,
  stateHistorySchema,
  type StateGroup,
  type StateHistory,
} from '@slipway/shared-types';
import { z } from 'zod';
import type { Feature } from '../../core/feature';
import { projectRoute } from '../../core/http/route';
import type { ProjectScope } from '../../core/http/scopes';
import { transitionStore } from '../issues/state-transitions';

/** States count as the group that they are in now, and a deleted one as its last. */
async function historyOf(
  { services, reader, workspaceId, projectId }: ProjectScope,
  since: string,
): Promise<StateHistory> {
  const transitions = services.database.collection(transitionStore);
  const inProject = { workspace_id: workspaceId, project_id: projectId };
  const states = await reader.list(State, { project_id: projectId });
  const groups = new Map<string | null, StateGroup | null>(
    states.map((state) => [state.id, state.group]),
  );
  async function groupOf(to_state_id: string | null): Promise<StateGroup | null> {
    if (!groups.has(to_state_id)) {
      const last = await transitions.findOne({ ...inProject, to_state_id }, { sort: { at: -1 } });
      groups.set(to_state_id, last?.to_group ?? null);
    }
    return groups.get(to_state_id) ?? null;
  }

  const history: StateHistory = { departures: {}, started_at: {} };
  const completed = new Set<string>();
  const moves = transitions
    .find(
      { ...inProject, at: { $gte: since }, from_state_id: { $ne: null } },
      { projection: { issue_id: 1, at: 1, from_state_id: 1, to_state_id: 1 } },
    )
    .sort({ at: 1, _id: 1 })
    .allowDiskUse();
  for await (const { issue_id, at, from_state_id, to_state_id } of moves) {
    const [from, to] = [await groupOf(from_state_id), await groupOf(to_state_id)];
    if (!from || !to || from === to) continue;
    (history.departures[issue_id] ??= []).push([at, from]);
    if (to === 'completed') completed.add(issue_id);
  }

  const idsOf = (isWanted: (state: State) => boolean): string[] =>
    states.filter(isWanted).map((state) => state.id);
  const isStart = [
    { to_state_id: { $in: idsOf((state) => state.group === 'started') } },
    { to_state_id: { $nin: idsOf(() => true) }, to_group: 'started' },
  ];
  const starts = transitions.aggregate<{ _id: string; at: string }>([
    { $match: { ...inProject, $or: isStart } },
    { $group: { _id: '$issue_id', at: { $min: '$at' } } },
  ]);
  for await (const { _id, at } of starts) if (completed.has(_id)) history.started_at[_id] = at;
  return history;
}

export const analytics: Feature = {
  name: 'Analytics',
  routes: [
    projectRoute({
      method: 'GET',
      path: '/state-history',
      summary: 'List when the issues of a project changed state group',
      permission: can.readProject,
      query: z.strictObject({ since: fields.instant.optional() }),
      answer: stateHistorySchema,
      handle: (request) => historyOf(request, new Date(request.query.since ?? 0).toISOString()),
    }),
  ],
};

import {
  Member,
  ProjectMember,
  rightsFrom,
  WorkspacePlan,
  type Entity,
  type Rights,
  type Row,
  type Where,
} from '@slipway/shared-types';
import { useCallback, useEffect, useMemo, useReducer, useSyncExternalStore } from 'react';
import { useSession } from './session-context';

/** One row, live. The component renders again only when that row changes. */
export function useRow<R extends Row>(
  entity: Entity<R>,
  id: string | null | undefined,
): R | undefined {
  const { client, watchers } = useSession();
  const subscribe = useCallback(
    (wake: () => void) => watchers.watch(id ?? '', wake),
    [watchers, id],
  );
  return useSyncExternalStore(subscribe, () => (id ? client.replica.get(entity, id) : undefined));
}

/** The matching rows, live and in no order. It scans, so issues go through `useIssueView`. */
export function useRows<R extends Row>(
  entity: Entity<R>,
  where: NoInfer<Where<R>> = {},
): readonly R[] {
  const { watchers } = useSession();
  const subscribe = useCallback(
    (wake: () => void) => watchers.watch(entity.name, wake),
    [watchers, entity],
  );
  return useSyncExternalStore(subscribe, () => watchers.list(entity, where));
}

/** Renders again whenever a row of the entity changes, for a component that reads the replica. */
export function useChangesOf({ name }: Pick<Entity, 'name'>): void {
  const { watchers } = useSession();
  const [, render] = useReducer((count: number) => count + 1, 0);
  useEffect(() => watchers.watch(name, render), [watchers, name]);
}

/** The user's rights in this workspace, to pass to `can`. */
export function useRights(): Rights {
  const { userId } = useSession();
  const member = useRow(Member, userId);
  const memberships = useRows(ProjectMember, { member_id: userId });
  const plan = useRow(WorkspacePlan, member?.workspace_id);
  return useMemo(
    () => rightsFrom(userId, member, memberships, plan),
    [userId, member, memberships, plan],
  );
}

import {
  Project,
  type Entity,
  type Mutation,
  type Plan,
  type PlanKind,
  type Signal,
} from '@slipway/shared-types';
import type { LinkOptions } from '@tanstack/react-router';
import type { LucideIcon } from 'lucide-react';
import { useRights, useRow } from '../../data/use-rows';
import { canWorkIn } from '../projects/use-can-work';

export type PlanRequest =
  | { kind: 'create'; projectId: string }
  | { kind: 'edit' | 'end' | 'add-issues'; planId: string }
  | { kind: 'delete'; planId: string; onConfirm(): void };

/** What the shared screens need to know of cycles, or of modules. */
export interface PlanKit<R extends Plan = Plan> {
  kind: PlanKind;
  entity: Entity<R>;
  icon: LucideIcon;
  mutations: Record<'archive' | 'remove', Mutation>;
  /** Opens one of their dialogs. */
  requests: Signal<PlanRequest>;
  link(slug: string, plan: Pick<Plan, 'id' | 'project_id'>): LinkOptions;
  listLink(slug: string, projectId: string, isArchived: boolean): LinkOptions;
}

export function useCanChange(kind: PlanKind, projectId: string | undefined): boolean {
  const project = useRow(Project, projectId);
  const rights = useRights();
  return project?.[`${kind}_view`] === true && canWorkIn(rights, project);
}

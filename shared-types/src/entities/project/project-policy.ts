import type { Permission } from '../../access/permissions';
import type { Entity, Row } from '../../sync/entity';
import type { Transaction } from '../../sync/transaction';
import { Project } from './project';

type ProjectPermission = Permission<[projectId: string]>;

/** The policy of a mutation whose `project_id` names the project to work in. */
export function inProject(
  permission: ProjectPermission,
): (tx: Transaction, args: { project_id: string }) => void {
  return (tx, args) => permission.demand(tx.rights, tx.read(Project, args.project_id).id);
}

/** The policy of a mutation whose `id` names a row of a project. */
export function inProjectOf<R extends Row & { project_id: string }>(
  entity: Entity<R>,
  permission: ProjectPermission,
): (tx: Transaction, args: { id: string }) => void {
  return (tx, args) => permission.demand(tx.rights, tx.read(entity, args.id).project_id);
}

/** The policy of a mutation whose `ids` name rows of any projects. One that fails refuses all. */
export function inProjectsOf<R extends Row & { project_id: string }>(
  entity: Entity<R>,
  permission: ProjectPermission,
): (tx: Transaction, args: { ids: string[] }) => void {
  return (tx, { ids }) => {
    // Asking for all of them first lets the server read them in one go.
    for (const id of ids) tx.get(entity, id);
    for (const id of ids) permission.demand(tx.rights, tx.read(entity, id).project_id);
  };
}

import { z } from 'zod';
import { can } from '../../access/permissions';
import { id } from '../../fields';
import type { Entity } from '../../sync/entity';
import { callOf, defineMutation, type Mutation, type MutationCall } from '../../sync/mutation';
import type { Transaction } from '../../sync/transaction';
import { moveToTrash, readDeleted, takeFromTrash } from '../trash/trash';
import { Issue } from './issue';
import type { IssuePart } from './issue-parts';

const byId = z.strictObject({ id });

/** The issue, if the actor may change it and its parts. One in the trash is not found. */
export function editableIssue(tx: Transaction, issueId: string): Issue {
  const issue = tx.read(Issue, issueId);
  can.editProjectWork.demand(tx.rights, issue.project_id);
  return issue;
}

/** The mutations that put a part of an issue in the trash and take it out, each the other's undo. */
export function trashMutationsOf<R extends IssuePart>(
  entity: Entity<R>,
  demandMore?: (tx: Transaction, part: R) => void,
): Record<'remove' | 'restore', Mutation<typeof byId>> {
  const remove = defineMutation({
    name: `${entity.name}.delete`,
    args: byId,
    policy: (tx, args) => editableIssue(tx, tx.read(entity, args.id).issue_id),
    run(tx, args) {
      const part = tx.read(entity, args.id);
      demandMore?.(tx, part);
      moveToTrash(tx, entity, part);
    },
    undo: (_done, args): MutationCall[] => [callOf(restore, args)],
  });
  const restore = defineMutation({
    name: `${entity.name}.restore`,
    args: byId,
    policy: (tx, args) =>
      can.editProjectWork.demand(tx.rights, readDeleted(tx, entity, args.id).project_id),
    run(tx, args) {
      const part = takeFromTrash(tx, entity, args.id);
      demandMore?.(tx, part);
      // The issue may have moved meanwhile.
      const { project_id } = editableIssue(tx, part.issue_id);
      tx.create(entity, { ...part, project_id });
    },
    undo: (_done, args): MutationCall[] => [callOf(remove, args)],
  });
  return { remove, restore };
}

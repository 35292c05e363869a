import { z } from 'zod';
import { can } from '../../access/permissions';
import { id, someIds } from '../../fields';
import { changedSince, demandExpected, pickFields } from '../../sync/expected-values';
import type { Layer } from '../../sync/layer';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import type { Transaction } from '../../sync/transaction';
import { inProjectOf, inProjectsOf } from '../project/project-policy';
import { moveToTrash, readDeleted, takeFromTrash, Trash } from '../trash/trash';
import { Issue, issueFields } from './issue';
import { changesOf, issuePatch } from './issue-edit';
import { withLiveReferences } from './issue-references';
import { parentProblem, subIssuesOf } from './sub-issues';

const someIssues = z.strictObject({ ids: someIds });

/** Sub-issues stay, on their own, and go back under their parent if it is restored. */
function trash(tx: Transaction, ids: string[]): void {
  const leaving = new Set(ids);
  const families = ids.map((issueId) => {
    const issue = tx.read(Issue, issueId);
    const children = issue.sub_issues_count > 0 ? subIssuesOf(tx, issue) : [];
    return { issue, staying: children.filter((child) => !leaving.has(child.id)) };
  });
  // Asking for all of them first lets the server read them in one go.
  for (const issueId of ids) tx.get(Trash, issueId);
  for (const { issue, staying } of families) {
    for (const child of staying) tx.update(Issue, child, { parent_id: null });
    const childIds = staying.map((child) => child.id);
    moveToTrash(tx, Issue, { ...issue, sub_issues_count: 0 }, childIds);
  }
}

function reattach(tx: Transaction, childId: string, parent_id: string | null): void {
  const child = tx.get(Issue, childId);
  if (child?.parent_id !== null || parentProblem(tx, { ...child, parent_id })) return;
  tx.update(Issue, child, { parent_id });
}

function demandRestorable(tx: Transaction, ids: readonly string[]): void {
  // Asking for all of them first lets the server read them in one go.
  for (const issueId of ids) tx.get(Trash, issueId);
  for (const issueId of ids) {
    can.editProjectWork.demand(tx.rights, readDeleted(tx, Issue, issueId).project_id);
  }
}

function restore(tx: Transaction, ids: string[]): void {
  const restored = ids.map((issueId) => {
    const { child_ids } = tx.read(Trash, issueId);
    const issue = takeFromTrash(tx, Issue, issueId);
    tx.touch(Issue, { ...withLiveReferences(tx, issue), parent_id: null });
    return { issue, child_ids };
  });
  for (const { issue, child_ids } of restored) {
    reattach(tx, issue.id, issue.parent_id);
    for (const childId of child_ids) reattach(tx, childId, issue.id);
  }
}

/** The undo of creating or restoring an issue, and the sub-issues that were made with it. */
export function undoArrival(done: Layer, args: { id: string }): MutationCall[] {
  const issue = done.changeOf(Issue, args.id)?.after;
  if (!issue) return [];
  const { sort_order: _rank, ...expected } = pickFields(issue, Object.keys(issueFields));
  const children = changesOf(done, Issue).filter(
    ({ before, after }) => !before && after?.parent_id === args.id,
  );
  return [
    ...children.flatMap((child) => undoArrival(done, child)),
    callOf(deleteIssue, { id: args.id, expected }),
  ];
}

/** With `expected`, as an undo sends it, an issue that someone else has worked on is left alone. */
export const deleteIssue = defineMutation({
  name: 'issue.delete',
  args: z.strictObject({ id, expected: issuePatch.optional() }),
  policy: inProjectOf(Issue, can.editProjectWork),
  run(tx, args) {
    const issue = tx.read(Issue, args.id);
    demandExpected(issue, args.expected);
    if (args.expected && issue.updated_by !== tx.context.actor_id) throw changedSince();
    trash(tx, [issue.id]);
  },
  undo: (_done, args): MutationCall[] => [callOf(restoreIssue, { id: args.id })],
});

export const restoreIssue = defineMutation({
  name: 'issue.restore',
  args: z.strictObject({ id }),
  policy: (tx, args) => demandRestorable(tx, [args.id]),
  run: (tx, args) => restore(tx, [args.id]),
  undo: undoArrival,
});

export const deleteIssues = defineMutation({
  name: 'issue.bulk_delete',
  args: someIssues,
  policy: inProjectsOf(Issue, can.editProjectWork),
  needs: ({ ids }) => ids.length > 1 && 'BULK_OPS',
  run: (tx, { ids }) => trash(tx, ids),
  undo: (_done, args): MutationCall[] => [callOf(restoreIssues, args)],
});

export const restoreIssues = defineMutation({
  name: 'issue.bulk_restore',
  args: someIssues,
  policy: (tx, { ids }) => demandRestorable(tx, ids),
  run: (tx, { ids }) => restore(tx, ids),
  undo: (_done, args): MutationCall[] => [callOf(deleteIssues, args)],
});

export const archiveIssues = defineMutation({
  name: 'issue.archive',
  args: someIssues.extend({ archived: z.boolean() }),
  policy: inProjectsOf(Issue, can.editProjectWork),
  needs: ({ ids, archived }) => archived && ids.length > 1 && 'BULK_OPS',
  run(tx, { ids, archived }) {
    for (const issue of ids.map((issueId) => tx.read(Issue, issueId))) {
      const archived_at = archived ? (issue.archived_at ?? tx.context.now) : null;
      tx.update(Issue, issue, { archived_at });
    }
  },
  undo(done, { archived }): MutationCall[] {
    const ids = changesOf(done, Issue).map((change) => change.id);
    return ids.length > 0 ? [callOf(archiveIssues, { ids, archived: !archived })] : [];
  },
});

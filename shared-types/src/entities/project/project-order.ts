import { z } from 'zod';
import { can } from '../../access/permissions';
import { id } from '../../fields';
import { undoUpdate } from '../../sync/expected-values';
import { defineMutation } from '../../sync/mutation';
import { compareText } from '../../sync/row-source';
import type { Transaction } from '../../sync/transaction';
import { Project } from './project';

const STEP = 10_000;
const LEAST_GAP = 0.01;

export function compareManually(a: Project, b: Project): number {
  return (
    a.sort_order - b.sort_order ||
    compareText(a.created_at, b.created_at) ||
    compareText(a.id, b.id)
  );
}

export function orderAfterAllProjects(tx: Transaction): number {
  return Math.max(0, ...tx.list(Project, { where: {} }).map((row) => row.sort_order)) + STEP;
}

/** Puts a project directly before or after the one that `project_id` names. */
export const moveProject = defineMutation({
  name: 'project.move',
  args: z.strictObject({ id, project_id: id, side: z.enum(['before', 'after']) }),
  policy: (tx, args) => can.manageProject.demand(tx.rights, tx.read(Project, args.id).id),
  run(tx, args) {
    const [project, anchor] = [tx.read(Project, args.id), tx.read(Project, args.project_id)];
    if (project.id === anchor.id) return;
    const others = tx
      .list(Project, { where: {} })
      .filter((other) => other.id !== project.id)
      .toSorted(compareManually);
    const place =
      others.findIndex((other) => other.id === anchor.id) + Number(args.side === 'after');
    const low = others[place - 1]?.sort_order ?? anchor.sort_order - 2 * STEP;
    const high = others[place]?.sort_order ?? anchor.sort_order + 2 * STEP;
    if (high - low >= LEAST_GAP) {
      tx.update(Project, project, { sort_order: (low + high) / 2 });
      return;
    }
    others.forEach((other, index) => tx.put(Project, { ...other, sort_order: (index + 1) * STEP }));
    tx.update(Project, project, { sort_order: (place + 0.5) * STEP });
  },
  undo(done, args) {
    // After a re-spacing the former number no longer means the former place.
    if (done.changes().length !== 1) return [];
    return undoUpdate(Project)(done, { id: args.id, patch: { sort_order: 0 } });
  },
});

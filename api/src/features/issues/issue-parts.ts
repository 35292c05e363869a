import {
  documentName,
  entities,
  Issue,
  ISSUE_PARTS,
  queueSweep,
  SWEEP_STEP,
  Trash,
  type Entity,
  type IssuePart,
  type RowChange,
  type Transaction,
} from '@slipway/shared-types';
import { recordStore } from '../../core/documents/document-stores';
import type { Effect } from '../../core/pipeline/server-transaction';

/** Of issues that move together, so many take their parts along at once; a job does the rest. */
const MOVED_AT_ONCE = 20;

const PARTS = [...entities.values()].filter(
  (entity) => entity.set === ISSUE_PARTS,
) as Entity<IssuePart>[];

/**
 * Takes one step of bringing an issue's parts to its project, or of removing them if it is gone
 * for good, and says whether it was the last.
 */
export function stepIssueParts(tx: Transaction, issue_id: string): boolean {
  const project_id = (tx.get(Issue, issue_id) ?? tx.get(Trash, issue_id))?.project_id;
  const where = { issue_id, project_id: { not: project_id ?? null } };
  const sizes = PARTS.map((entity) => {
    const parts = tx.list(entity, { where, limit: SWEEP_STEP });
    for (const part of parts) {
      if (project_id) tx.put(entity, { ...part, project_id });
      else tx.remove(entity, part.id);
    }
    return parts.length;
  });
  return sizes.every((size) => size < SWEEP_STEP);
}

export const moveIssueParts: Effect = (tx, changes) => {
  let moved = 0;
  for (const { entity, id, before, after } of changes as RowChange<Issue>[]) {
    if (entity !== Issue || !before || !after || before.project_id === after.project_id) continue;
    const filter = { _id: documentName(Issue, id) };
    const update = { $set: { project_id: after.project_id } };
    tx.alsoWrite(recordStore, { name: 'updateOne', filter, update });
    if ((moved += 1) > MOVED_AT_ONCE || !stepIssueParts(tx, id)) {
      queueSweep(tx, { kind: 'issue_parts', project_id: before.project_id, subject_id: id });
    }
  }
};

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

const PARTS = [...entities.values()].filter(
  (entity) => entity.set === ISSUE_PARTS,
) as Entity<IssuePart>[];

interface Placed<Place> {
  id: string;
  project_id: Place;
}

function idsByProject<Place>(rows: readonly Placed<Place>[]): Map<Place, string[]> {
  const ids = new Map<Place, string[]>();
  for (const { id, project_id } of rows) {
    if (!ids.get(project_id)?.push(id)) ids.set(project_id, [id]);
  }
  return ids;
}

/**
 * Takes one step of bringing issues' parts to the project that each issue is in now, or of removing
 * them if it is gone for good, and says whether it was the last.
 */
export function stepIssueParts(tx: Transaction, issueIds: readonly string[]): boolean {
  const places = issueIds.map((id) => ({
    id,
    project_id: (tx.get(Issue, id) ?? tx.get(Trash, id))?.project_id ?? null,
  }));
  let isLast = true;
  for (const [project_id, oneOf] of idsByProject(places)) {
    const where = { issue_id: { oneOf }, project_id: { not: project_id } };
    for (const entity of PARTS) {
      const parts = tx.list(entity, { where, limit: SWEEP_STEP });
      for (const part of parts) {
        if (project_id) tx.put(entity, { ...part, project_id });
        else tx.remove(entity, part.id);
      }
      isLast &&= parts.length < SWEEP_STEP;
    }
  }
  return isLast;
}

/** For issues that have left these projects. Small cases end at once; a job finishes the others. */
export function sweepIssueParts(tx: Transaction, left: readonly Placed<string>[]): void {
  for (const [project_id, issue_ids] of idsByProject(left)) {
    if (stepIssueParts(tx, issue_ids)) continue;
    queueSweep(tx, { kind: 'issue_parts', project_id, subject_id: project_id, issue_ids });
  }
}

export const moveIssueParts: Effect = (tx, changes) => {
  const left: Issue[] = [];
  for (const { entity, id, before, after } of changes as RowChange<Issue>[]) {
    if (entity !== Issue || !before || !after || before.project_id === after.project_id) continue;
    const filter = { _id: documentName(Issue, id) };
    const update = { $set: { project_id: after.project_id } };
    tx.alsoWrite(recordStore, { name: 'updateOne', filter, update });
    left.push(before);
  }
  sweepIssueParts(tx, left);
};

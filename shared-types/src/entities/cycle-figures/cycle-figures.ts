import { z } from 'zod';
import { audience } from '../../access/audiences';
import { id } from '../../fields';
import { defineEntity, rowSchema, type SetRule } from '../../sync/entity';
import { setName } from '../../sync/sets';
import { planFiguresSchema } from '../../views/plan-figures';
import { estimateType } from '../estimate/estimate';
import { stateGroup } from '../state/state';

export const summableType = estimateType.exclude(['categories']);
export type SummableType = z.infer<typeof summableType>;

export const cycleFiguresSchema = rowSchema({
  project_id: id,
  figures: planFiguresSchema,
  /** What its estimates were in; null if they could not be added up. */
  estimate_type: summableType.nullable(),
  /** The issues that it ended with, by the state group that they were in. */
  issue_ids: z.partialRecord(stateGroup, z.array(id)),
  /** The unfinished issues that have been moved on to another cycle. */
  carried_issues: z.int(),
});

/** A cycle as it stood when it ended, under the cycle's id. Only the server writes it. */
export type CycleFigures = z.infer<typeof cycleFiguresSchema>;

const CYCLE_FIGURES: SetRule = { kind: 'cycle-figures', by: ['project_id'], isOnDemand: true };

export function cycleFiguresSet(projectId: string): string {
  return setName(CYCLE_FIGURES, projectId);
}

export const CycleFigures = defineEntity<CycleFigures>({
  name: 'cycle_figures',
  noun: 'Cycle figures',
  schema: cycleFiguresSchema,
  set: CYCLE_FIGURES,
  audiences: (row) => [audience.project(row.project_id)],
});

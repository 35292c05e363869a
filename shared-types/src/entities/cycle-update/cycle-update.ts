import { z } from 'zod';
import { audience } from '../../access/audiences';
import { id, instant, summary } from '../../fields';
import { defineEntity, rowSchema, type SetRule } from '../../sync/entity';
import { setName } from '../../sync/sets';

export const cycleHealth = z.enum(['on_track', 'at_risk', 'off_track']);
export type CycleHealth = z.infer<typeof cycleHealth>;

export const cycleUpdateFields = { status: cycleHealth, description: summary };

/** `reaction` is as it was given: see `emojiOf`. */
export const updateReactionSchema = z.object({ id, actor: id, reaction: z.string() });

export const cycleUpdateSchema = rowSchema({
  project_id: id,
  cycle_id: id,
  actor: id,
  ...cycleUpdateFields,
  edited_at: instant.nullable(),
  reactions: z.array(updateReactionSchema),
});

/** A member's word on how a cycle is going. */
export type CycleUpdate = z.infer<typeof cycleUpdateSchema>;

const CYCLE_UPDATES: SetRule = { kind: 'cycle-updates', by: ['project_id'] };

export function cycleUpdatesSet(projectId: string): string {
  return setName(CYCLE_UPDATES, projectId);
}

export const CycleUpdate = defineEntity<CycleUpdate>({
  name: 'cycle_update',
  noun: 'Update',
  schema: cycleUpdateSchema,
  set: CYCLE_UPDATES,
  audiences: (update) => [audience.project(update.project_id)],
  lookups: ['cycle_id'],
});

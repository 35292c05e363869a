import { z } from 'zod';
import { audience } from '../../access/audiences';
import { tierHas, tierSchema, type Flag } from '../../access/tiers';
import { instant } from '../../fields';
import { defineEntity, inReferenceSet, rowSchema } from '../../sync/entity';
import type { RowSource } from '../../sync/row-source';

export const workspacePlanSchema = rowSchema({
  billing: z.enum(['stripe', 'license']),
  product: tierSchema,
  seats: z.int(),
  /** Set while the product is that of a trial. */
  trial_ends_at: instant.nullable(),
  /** When the workspace last lost the audit log. What was logged until then stays readable. */
  audited_until: instant.nullable(),
});

/** What a workspace may use now. It has the workspace's id, and exists only under `BILLING`. */
export type WorkspacePlan = z.infer<typeof workspacePlanSchema>;

export const WorkspacePlan = defineEntity<WorkspacePlan>({
  name: 'workspace_plan',
  noun: 'Plan',
  schema: workspacePlanSchema,
  set: inReferenceSet,
  audiences: () => [audience.workspace],
});

/** For what happens by itself, with nobody's rights to ask. */
export function planHas(rows: RowSource, workspaceId: string, flag: Flag): boolean {
  return tierHas(rows.get(WorkspacePlan, workspaceId)?.product, flag);
}

export function isSwitchingOff(patch: object): boolean {
  return Object.values(patch).every((value) => value === false);
}

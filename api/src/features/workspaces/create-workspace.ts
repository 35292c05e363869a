import {
  ADMIN,
  clashingField,
  fields,
  organizationSize,
  Refusal,
  startProjectStates,
  Workspace,
  workspaceSlug,
  type Account,
} from '@slipway/shared-types';
import { z } from 'zod';
import type { Attempt } from '../../core/http/idempotency';
import { AS_SYSTEM, defineServerMutation } from '../../core/pipeline/server-transaction';
import type { Services } from '../../core/services';
import { billingMode } from '../billing/billing-account';
import { startPlan } from '../billing/plan-mutations';
import { enrol, entrantOf, entrantSchema } from '../members/joining';

export const newWorkspace = z.strictObject({
  name: fields.name,
  slug: workspaceSlug,
  organization_size: organizationSize.nullable().default(null),
});

export const foundWorkspace = defineServerMutation({
  name: 'workspace.create',
  args: newWorkspace.extend({ founder: entrantSchema, billing: billingMode.optional() }),
  ...AS_SYSTEM,
  run(tx, { founder, billing, ...workspace }) {
    tx.create(Workspace, {
      id: tx.context.workspace_id,
      ...workspace,
      is_project_grouping_enabled: !billing,
    });
    if (billing) startPlan(tx, billing);
    enrol(tx, founder, ADMIN);
    if (!billing) startProjectStates(tx);
  },
});

/** Gives the new workspace's id. */
export async function createWorkspace(
  services: Services,
  founder: Account,
  workspace: z.input<typeof newWorkspace>,
  attempt: Attempt,
): Promise<string> {
  const actor = { workspace_id: attempt.newId(), user_id: founder.id };
  const args = { ...workspace, founder: entrantOf(founder), billing: services.settings.BILLING };
  try {
    await services.pipeline.mutate(actor, foundWorkspace, args, { number: attempt.nextNumber() });
    return actor.workspace_id;
  } catch (error) {
    const isTaken = error instanceof Refusal && error.code === 'conflict';
    throw isTaken
      ? clashingField('slug', `Another workspace has the address “${workspace.slug}”.`)
      : error;
  }
}

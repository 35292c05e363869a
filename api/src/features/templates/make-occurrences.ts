import {
  addFromTemplate,
  derivedId,
  fields,
  Issue,
  nextOccurrence,
  Project,
  Recurrence,
  Template,
  Trash,
} from '@slipway/shared-types';
import { z } from 'zod';
import { actAsBot, actorOfBot } from '../../core/pipeline/bots';
import { AS_SYSTEM, defineServerMutation } from '../../core/pipeline/server-transaction';
import type { Services } from '../../core/services';
import { AUTOMATION } from '../automations/rule-rows';

/**
 * Makes the oldest occurrence that is owed, and notes that in the same commit, so that any number
 * of servers may ask for it. An archived project's are passed over.
 */
const makeOccurrence = defineServerMutation({
  name: 'recurrence.occur',
  args: z.object({ id: fields.id }),
  ...AS_SYSTEM,
  run(tx, { id }) {
    const recurrence = tx.get(Recurrence, id);
    if (!recurrence?.is_active) return;
    const [project, template] = [
      tx.get(Project, recurrence.project_id),
      tx.get(Template, recurrence.template_id),
    ];
    const next = project && nextOccurrence(recurrence, project.timezone, recurrence.covered_until);
    if (!next || !template || next.at > tx.context.now) return;
    tx.put(Recurrence, { ...recurrence, covered_until: next.at });
    // A day has one issue, even if its time or its zone has changed since that was made.
    const issueId = derivedId(id, next.day);
    if (project.archived_at || tx.get(Issue, issueId) || tx.get(Trash, issueId)) return;
    actAsBot(tx, AUTOMATION, project.id, () => addFromTemplate(tx, template, issueId, next.day));
  },
});

async function catchUp(
  services: Services,
  recurrence: Recurrence,
  stopping?: AbortSignal,
): Promise<void> {
  const { id, workspace_id, project_id, covered_until } = recurrence;
  const project = await services.tables.get(Project, workspace_id, project_id);
  const next = project && nextOccurrence(recurrence, project.timezone, covered_until);
  if (!next || next.at > services.now().toISOString()) return;
  const actor = actorOfBot(AUTOMATION, workspace_id);
  while (!stopping?.aborted) {
    const done = await services.pipeline.mutate(
      actor,
      makeOccurrence,
      { id },
      { isBackground: true },
    );
    if (!done.changeOf(Recurrence, id)) return;
  }
}

/** One schedule that fails holds up no other. */
export async function makeOccurrences(services: Services, stopping?: AbortSignal): Promise<void> {
  const failures: unknown[] = [];
  for (const recurrence of await services.tables.findEverywhere(Recurrence, { is_active: true })) {
    await catchUp(services, recurrence, stopping).catch((error: unknown) => failures.push(error));
  }
  if (failures.length > 0) throw failures[0];
}

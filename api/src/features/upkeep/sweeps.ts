import { fields, Project, stepIssueSweep, Sweep, SWEEP_STEP } from '@slipway/shared-types';
import { z } from 'zod';
import { dropDocuments, recordStore } from '../../core/documents/document-stores';
import type { RowJob } from '../../core/jobs/job';
import { AS_SYSTEM, defineServerMutation } from '../../core/pipeline/server-transaction';
import type { Services } from '../../core/services';
import { stepIssueParts } from '../issues/issue-parts';
import { transitionStore } from '../issues/state-transitions';
import { searchEntryStore } from '../search/search-stores';

const continueSweep = defineServerMutation({
  name: 'sweep.continue',
  args: z.object({ id: fields.id }),
  ...AS_SYSTEM,
  run(tx, { id }) {
    const sweep = tx.get(Sweep, id);
    if (!sweep) return;
    if (sweep.kind === 'issue_parts') {
      if (stepIssueParts(tx, sweep.issue_ids ?? [])) tx.remove(Sweep, id);
      return;
    }
    const isProjectGone = !tx.get(Project, sweep.project_id);
    if (isProjectGone || stepIssueSweep(tx, sweep)) tx.remove(Sweep, id);
  },
});

const dropProjectDocuments = defineServerMutation({
  name: 'sweep.documents',
  args: z.object({ names: z.array(z.string()) }),
  ...AS_SYSTEM,
  run: (tx, { names }) => dropDocuments(tx, names),
});

async function finish(
  { tables, pipeline }: Services,
  { id, workspace_id, created_by }: Sweep,
  stopping: AbortSignal,
): Promise<void> {
  const actor = { workspace_id, user_id: created_by };
  while (!stopping.aborted && (await tables.get(Sweep, workspace_id, id))) {
    await pipeline.mutate(actor, continueSweep, { id }, { isBackground: true });
  }
}

/**
 * Nobody can read or change what a deleted project leaves, and every replica has dropped it with
 * the project's audience, so it goes without log entries.
 */
async function clearProject(
  services: Services,
  sweep: Sweep,
  stopping: AbortSignal,
): Promise<void> {
  const { database, tables, pipeline } = services;
  const { workspace_id, project_id, created_by } = sweep;
  const inProject = { workspace_id, project_id };

  // The comments of issues that have just moved away may still be here.
  const where = { project_id, kind: 'issue_parts' };
  for (const moving of await tables.list(Sweep, workspace_id, { where })) {
    await finish(services, moving, stopping);
  }

  while (!stopping.aborted) {
    const records = await database
      .collection(recordStore)
      .find(inProject, { projection: { _id: 1 }, limit: SWEEP_STEP })
      .toArray();
    if (records.length === 0) break;
    const names = records.map((record) => record._id);
    await pipeline.mutate(
      { workspace_id, user_id: created_by },
      dropProjectDocuments,
      { names },
      { isBackground: true },
    );
  }
  for (const { entity } of tables.all()) {
    if (entity.set && !stopping.aborted) await tables.collection(entity).deleteMany(inProject);
  }
  await database.collection(transitionStore).deleteMany(inProject);
  await database.collection(searchEntryStore).deleteMany(inProject);
}

export const sweepJob: RowJob<Sweep> = {
  name: 'sweep',
  entity: Sweep,
  where: {},
  async runFor(services, sweep, stopping) {
    if (sweep.kind === 'project') await clearProject(services, sweep, stopping);
    await finish(services, sweep, stopping);
  },
};

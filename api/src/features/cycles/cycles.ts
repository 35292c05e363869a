import { Cycle, CycleFigures, CycleUpdate, Trash } from '@slipway/shared-types';
import { defineTable } from '../../core/database/tables';
import type { Feature } from '../../core/feature';
import { onChange } from '../../core/pipeline/server-transaction';
import { CarryOver, carryOverJob } from './carry-over';
import { CycleEnding, noteEndings } from './cycle-ending';
import { cycleListRoutes } from './cycle-list-routes';
import { cycleRoutes } from './cycle-routes';
import { cycleUpdateRoutes } from './cycle-update-routes';
import { endCyclesJob, freezeJob } from './frozen-figures';

/** A deleted cycle's figures and updates go once it can no longer come back. */
const purgeWithCycle = onChange(Trash, (tx, { before, after }) => {
  if (after || before?.entity !== Cycle.name || tx.get(Cycle, before.id)) return;
  const { id, project_id } = before;
  if (tx.get(CycleFigures, id)) tx.remove(CycleFigures, id);
  for (const update of tx.list(CycleUpdate, { where: { project_id, cycle_id: id } })) {
    tx.remove(CycleUpdate, update.id);
  }
});

export const cycles: Feature = {
  name: 'Cycles',
  tables: [
    defineTable(Cycle, {
      indexes: [[{ workspace_id: 1, project_id: 1 }], [{ ended_at: 1, end_date: 1 }]],
    }),
    defineTable(CycleEnding),
    defineTable(CarryOver),
  ],
  effects: [noteEndings, purgeWithCycle],
  jobs: [endCyclesJob, freezeJob, carryOverJob],
  routes: [...cycleListRoutes, ...cycleRoutes, ...cycleUpdateRoutes],
};

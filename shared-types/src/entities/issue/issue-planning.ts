import { todayIn } from '../../calendar';
import { invalidField } from '../../refusal';
import type { Transaction } from '../../sync/transaction';
import { Cycle, statusOfCycle } from '../cycle/cycle';
import { Estimate, EstimatePoint } from '../estimate/estimate';
import { Module } from '../module/module';
import { Project } from '../project/project';
import { demandFeature } from '../project/project-features';
import type { Issue } from './issue';

export type Planning = Pick<Issue, 'cycle_id' | 'module_ids' | 'estimate_point'>;

/** Of an issue's cycle, modules and estimate, those that its project has. */
export function knownPlanning(tx: Transaction, issue: Planning & { project_id: string }): Planning {
  const { project_id, cycle_id, estimate_point } = issue;
  const cycle = cycle_id ? tx.get(Cycle, cycle_id) : undefined;
  const point = estimate_point ? tx.get(EstimatePoint, estimate_point) : undefined;
  return {
    cycle_id: cycle?.project_id === project_id ? cycle_id : null,
    module_ids: issue.module_ids.filter((id) => tx.get(Module, id)?.project_id === project_id),
    estimate_point: point?.project_id === project_id ? estimate_point : null,
  };
}

/** Checks what an edit brings in. An undo may put back what could no longer be chosen. */
export function checkPlanning(tx: Transaction, issue: Issue, before?: Issue, isUndo = false): void {
  const { project_id } = issue;
  const isNew = (field: 'cycle_id' | 'estimate_point'): boolean =>
    issue[field] !== (before?.[field] ?? null);
  const added = {
    cycle_id: isNew('cycle_id') ? issue.cycle_id : null,
    module_ids: issue.module_ids.filter((id) => !before?.module_ids.includes(id)),
    estimate_point: isNew('estimate_point') ? issue.estimate_point : null,
  };
  const known = knownPlanning(tx, { project_id, ...added });
  for (const [field, noun] of [
    ['cycle_id', 'cycle'],
    ['module_ids', 'module'],
    ['estimate_point', 'estimate'],
  ] as const) {
    if (String(known[field]) === String(added[field])) continue;
    throw invalidField(field, `That ${noun} is not one of this project’s.`);
  }
  const losesModule = before?.module_ids.some((id) => !issue.module_ids.includes(id));
  if (isNew('cycle_id')) demandFeature(tx, project_id, 'cycle_view');
  if (added.module_ids.length > 0 || losesModule) demandFeature(tx, project_id, 'module_view');
  if (!isUndo) checkOpen(tx, project_id, added);
}

function checkOpen(tx: Transaction, projectId: string, added: Planning): void {
  if (added.cycle_id) {
    const cycle = tx.read(Cycle, added.cycle_id);
    const today = todayIn(tx.read(Project, projectId).timezone, tx.context.now);
    if (cycle.archived_at || statusOfCycle(cycle, today) === 'completed') {
      const state = cycle.archived_at ? 'archived' : 'over';
      throw invalidField(
        'cycle_id',
        `The cycle “${cycle.name}” is ${state}, and takes no more issues.`,
      );
    }
  }
  const archived = added.module_ids.map((id) => tx.read(Module, id)).find((row) => row.archived_at);
  if (archived) throw invalidField('module_ids', `The module “${archived.name}” is archived.`);
  const point = added.estimate_point && tx.read(EstimatePoint, added.estimate_point);
  if (point && !tx.get(Estimate, point.estimate_id)?.last_used) {
    throw invalidField('estimate_point', 'That estimate is of a system that is no longer in use.');
  }
}

import {
  compareText,
  CURRENT,
  Cycle,
  Estimate,
  EstimatePoint,
  estimateText,
  Module,
  NONE,
  Project,
  statusOfCycle,
  todayIn,
  type CycleStatus,
} from '@slipway/shared-types';
import { Boxes, RefreshCw, Triangle } from 'lucide-react';
import { useMemo } from 'react';
import { useNow } from '../../../data/use-now';
import { useRows } from '../../../data/use-rows';
import type { PickerOption } from '../../../ui/picker';
import { choices, type FieldChoices } from './field-choices';

const NO_CYCLE = { value: NONE, label: 'No cycle', icon: <RefreshCw /> };
const CURRENT_CYCLE = { ...NO_CYCLE, value: CURRENT, label: 'Current cycle' };
const NO_MODULE = { value: NONE, label: 'No module', icon: <Boxes /> };
const NO_ESTIMATE = { value: NONE, label: 'No estimate', icon: <Triangle /> };

/** The cycles, modules and estimates of some projects, whose ids are joined by commas. */
export function usePlanningChoices(
  idText: string,
): Record<'cycle_id' | 'module_ids' | 'estimate_point', FieldChoices> {
  const now = useNow();
  const projects = useRows(Project);
  const allCycles = useRows(Cycle);
  const allModules = useRows(Module);
  const allPoints = useRows(EstimatePoint);
  const inUse = useRows(Estimate, { last_used: true });

  return useMemo(() => {
    const ids = new Set(idText.split(','));
    const projectOf = (row: { project_id: string }): Project | undefined =>
      ids.has(row.project_id) ? projects.find(({ id }) => id === row.project_id) : undefined;
    const option = (
      row: { id: string; project_id: string },
      label: string,
      like: PickerOption,
    ): PickerOption => ({
      value: row.id,
      label,
      icon: like.icon,
      hint: ids.size > 1 ? projectOf(row)?.identifier : undefined,
    });
    const ofCycle = (cycle: Cycle): PickerOption => option(cycle, cycle.name, NO_CYCLE);
    const ofModule = (module: Module): PickerOption => option(module, module.name, NO_MODULE);
    const ofPoint = (point: EstimatePoint): PickerOption =>
      option(point, estimateText(point.type, point.value), NO_ESTIMATE);

    const cycles = allCycles
      .filter(projectOf)
      .sort(
        (a, b) =>
          compareText(b.start_date ?? '~', a.start_date ?? '~') || a.name.localeCompare(b.name),
      );
    const modules = allModules.filter(projectOf).sort((a, b) => a.name.localeCompare(b.name));
    const points = allPoints.filter(projectOf).sort((a, b) => a.key - b.key);
    const live = cycles.filter((row) => !row.archived_at && projectOf(row)?.cycle_view);
    const having = (status: CycleStatus): Cycle[] =>
      live.filter(
        (row) => statusOfCycle(row, todayIn(projectOf(row)?.timezone ?? 'UTC', now)) === status,
      );
    return {
      cycle_id: {
        ...choices(
          live.map(ofCycle),
          [...cycles.map(ofCycle), NO_CYCLE, CURRENT_CYCLE],
          'Deleted cycle',
        ),
        assignable: [
          ...having('current'),
          ...having('upcoming').toReversed(),
          ...having('draft'),
        ].map(ofCycle),
        meanings: { [CURRENT]: having('current').map(({ id }) => id) },
      },
      module_ids: choices(
        modules.filter((row) => !row.archived_at && projectOf(row)?.module_view).map(ofModule),
        [...modules.map(ofModule), NO_MODULE],
        'Deleted module',
      ),
      estimate_point: choices(
        points.filter((point) => inUse.some(({ id }) => id === point.estimate_id)).map(ofPoint),
        [...points.map(ofPoint), NO_ESTIMATE],
        'Deleted estimate',
      ),
    };
  }, [idText, now, projects, allCycles, allModules, allPoints, inUse]);
}

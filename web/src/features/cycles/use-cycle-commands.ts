import type { Cycle } from '@slipway/shared-types';
import { ArrowRight, CircleStop } from 'lucide-react';
import type { IssueCommand } from '../issues/issue-commands';
import { usePlanCommands } from '../planning/plan-menu';
import { cycleRequests, CYCLES } from './cycle-kit';
import { useCycleStatus } from './use-cycle-facts';

export function useCycleCommands(cycle: Cycle, onDeleted?: () => void): IssueCommand[] {
  const status = useCycleStatus(cycle);
  const [isRunning, isOver] = [status === 'current', status === 'completed'];
  const run = (): void => cycleRequests.emit({ kind: 'end', planId: cycle.id });
  const extras = [
    ...(isRunning ? [{ label: 'End cycle…', icon: CircleStop, run }] : []),
    ...(isOver ? [{ label: 'Move unfinished issues…', icon: ArrowRight, run }] : []),
  ];
  return usePlanCommands(CYCLES, cycle, { isRunning, isOver, extras, onDeleted });
}

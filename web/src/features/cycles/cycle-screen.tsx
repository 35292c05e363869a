import { Cycle, isClosedGroup } from '@slipway/shared-types';
import { useParams } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useRow } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { PlanIssues, PlanNotFound, PlanNotice, useLeavePlan } from '../planning/plan-screen';
import { useCounting, usePlanCounts } from '../planning/use-plan-counts';
import { useCurrentProject } from '../projects/use-current-project';
import { cycleRequests, CYCLES } from './cycle-kit';
import { CyclePanel } from './cycle-panel';
import { useCycleCommands } from './use-cycle-commands';
import { useCanPlan, useCycleStatus, useFrozenFigures } from './use-cycle-facts';

export function CycleScreen(): ReactElement {
  const project = useCurrentProject();
  const cycle = useRow(Cycle, useParams({ strict: false, select: (params) => params.cycleId }));
  if (cycle?.project_id !== project.id) return <PlanNotFound kit={CYCLES} />;
  return <CycleIssues cycle={cycle} />;
}

/** How a completed cycle came out. The list below it shows only the issues that stayed. */
function Outcome({ cycle }: { cycle: Cycle }): ReactElement | null {
  const frozen = useFrozenFigures(cycle);
  const canPlan = useCanPlan(cycle.project_id);
  const { issues } = usePlanCounts({ cycle_id: cycle.id }, cycle.project_id);
  const countedOf = useCounting(cycle.project_id);
  if (!frozen && !cycle.archived_at) return null;
  const { figures, carried_issues = 0 } = frozen ?? {};
  const hasUnfinished = issues.some(
    (issue) => !issue.archived_at && !isClosedGroup(countedOf(issue).group),
  );
  const action = canPlan && figures && hasUnfinished && (
    <Button size="sm" onClick={() => cycleRequests.emit({ kind: 'end', planId: cycle.id })}>
      Move unfinished issues
    </Button>
  );
  return (
    <PlanNotice action={action}>
      {cycle.archived_at && 'This cycle is archived. '}
      {figures &&
        `It ended with ${figures.total_issues - figures.cancelled_issues} scoped, ${figures.completed_issues} done, ${carried_issues} carried over.`}
      {figures?.cancelled_issues ? ` Another ${figures.cancelled_issues} had been cancelled.` : ''}
    </PlanNotice>
  );
}

function CycleIssues({ cycle }: { cycle: Cycle }): ReactElement {
  return (
    <PlanIssues
      kit={CYCLES}
      plan={cycle}
      isOpen={useCycleStatus(cycle) !== 'completed' && !cycle.archived_at}
      commands={useCycleCommands(cycle, useLeavePlan(CYCLES, cycle))}
      notice={<Outcome cycle={cycle} />}
      renderPanel={(list) => <CyclePanel cycle={cycle} list={list} />}
    />
  );
}

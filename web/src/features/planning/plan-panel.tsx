import type { CycleFigures, PlanWhere } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { SkeletonRows } from '../../ui/skeleton';
import { PlanBreakdownList, type ListFilter } from './plan-breakdown';
import { PlanChart } from './plan-chart';
import { useMeasure } from './plan-measure';
import { PlanSummary } from './plan-summary';
import { usePlanCounts } from './use-plan-counts';
import { usePlanFigures } from './use-plan-figures';

interface PlanPanelProps {
  where: PlanWhere;
  projectId: string;
  /** A REST path that answers `PlanFigures`. */
  figuresPath: string;
  /** The days are fetched again when this changes: the plan's `seq`, so that new dates show. */
  revision: number;
  /** The list that the breakdown's rows filter. */
  list: ListFilter;
  /** Set once the plan is over: its figures are the server's, whatever its issues do now. */
  isOver?: boolean;
  /** Those figures, if the browser holds them. */
  frozen?: CycleFigures;
}

/** A cycle's or a module's counts, chart and breakdown. */
export function PlanPanel(props: PlanPanelProps): ReactElement {
  const { where, projectId, figuresPath, revision, list, isOver, frozen } = props;
  const live = usePlanCounts(where, projectId);
  const { data, error, refetch } = usePlanFigures(figuresPath, live, revision);
  const measure = useMeasure(projectId, frozen);
  const figures = frozen?.figures ?? data;
  const shown =
    live.isWhole && !isOver
      ? live
      : figures && { counts: figures, breakdown: figures.distribution };
  return (
    <div className="flex flex-col gap-5">
      {shown && <PlanSummary counts={shown.counts} measure={measure} />}
      {!shown && !error && <SkeletonRows count={3} />}
      <PlanChart
        figures={figures}
        error={frozen ? null : error}
        onRetry={refetch}
        measure={measure}
      />
      {shown && <PlanBreakdownList breakdown={shown.breakdown} measure={measure} list={list} />}
    </div>
  );
}

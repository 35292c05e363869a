import { WorkspacePlan } from '@slipway/shared-types';
import { useRows } from '../../data/use-rows';

/** Undefined on a server where every feature is on. */
export function usePlan(): WorkspacePlan | undefined {
  return useRows(WorkspacePlan)[0];
}

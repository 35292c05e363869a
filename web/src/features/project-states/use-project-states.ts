import { compareProjectStates, ProjectState } from '@slipway/shared-types';
import { useMemo } from 'react';
import { useRows } from '../../data/use-rows';
import { useCurrentWorkspace } from '../workspaces/use-current-workspace';

/** In order, and none while the workspace has them switched off. */
export function useProjectStates(): readonly ProjectState[] {
  const isOn = useCurrentWorkspace().is_project_grouping_enabled;
  const states = useRows(ProjectState);
  return useMemo(() => (isOn ? states.toSorted(compareProjectStates) : []), [isOn, states]);
}

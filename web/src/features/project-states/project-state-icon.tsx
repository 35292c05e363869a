import type { ProjectState, ProjectStateGroup } from '@slipway/shared-types';
import {
  Circle,
  CircleCheck,
  CircleDashed,
  CircleGauge,
  CirclePlay,
  CircleX,
  type LucideIcon,
} from 'lucide-react';
import type { ReactElement } from 'react';
import type { PickerOption } from '../../ui/picker';

const SHAPES: Record<ProjectStateGroup, LucideIcon> = {
  draft: CircleDashed,
  planning: Circle,
  execution: CirclePlay,
  monitoring: CircleGauge,
  completed: CircleCheck,
  cancelled: CircleX,
};

/** The shape tells the state's group, so colour is never the only sign. */
export function ProjectStateIcon({
  state,
}: {
  state: Pick<ProjectState, 'group' | 'color'>;
}): ReactElement {
  const Shape = SHAPES[state.group];
  return <Shape color={state.color} strokeWidth={2.4} />;
}

export function projectStateChoices(states: readonly ProjectState[]): PickerOption[] {
  return states.map((state) => ({
    value: state.id,
    label: state.name,
    icon: <ProjectStateIcon state={state} />,
  }));
}

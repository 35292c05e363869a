import { compareStates, State } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { useRows } from '../../data/use-rows';
import { StateMark } from './state-mark';

function StartedIcon({ state }: { state: State }): ReactElement {
  const started = useRows(State, { project_id: state.project_id, group: 'started' });
  const earlier = started.filter((other) => compareStates(other, state) < 0);
  return <StateMark state={state} startedBefore={earlier.length} />;
}

export function StateIcon({ state }: { state: State }): ReactElement {
  if (state.group === 'started') return <StartedIcon state={state} />;
  return <StateMark state={state} startedBefore={0} />;
}

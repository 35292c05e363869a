import {
  ASANA_STATES,
  LIMITS,
  type JiraConfig,
  type SourceState,
  type State,
} from '@slipway/shared-types';
import { foldText } from '@slipway/shared-types/fold-text';

export type StateTarget = JiraConfig['state'][number]['target_state'];

const MADE_UP: ReadonlySet<string> = new Set(Object.values(ASANA_STATES).map(({ id }) => id));

function letters(name: string): string {
  return foldText(name)
    .replace(/[\s_-]/g, '')
    .replace('cancelled', 'canceled');
}

export function newStateFor({ name, group }: SourceState): Pick<State, 'name' | 'group'> {
  return { name: name.trim().slice(0, LIMITS.name) || 'Untitled', group };
}

/**
 * The state of the same name; or, for the only one of its group, the project's first in that group.
 * Any other is created, so that no distinction is lost. `states` is in the project's order.
 */
export function guessState(
  source: SourceState,
  sources: readonly SourceState[],
  states: readonly Pick<State, 'id' | 'name' | 'group'>[],
): StateTarget {
  const peers = sources.filter(({ id, group }) => group === source.group && !MADE_UP.has(id));
  const isAlone = peers.length <= 1 || MADE_UP.has(source.id);
  const state =
    states.find(({ name }) => letters(name) === letters(source.name)) ??
    states.find(({ group }) => isAlone && group === source.group);
  return state ? { id: state.id } : newStateFor(source);
}

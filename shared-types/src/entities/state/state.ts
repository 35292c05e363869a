import { z } from 'zod';
import { audience } from '../../access/audiences';
import { color, id, name, sortOrder, summary } from '../../fields';
import { defineEntity, inReferenceSet, rowSchema } from '../../sync/entity';
import { compareText } from '../../sync/row-source';

export const stateGroup = z.enum(['backlog', 'unstarted', 'started', 'completed', 'cancelled']);
export type StateGroup = z.infer<typeof stateGroup>;

export const STATE_GROUPS: Record<StateGroup, { name: string; color: string }> = {
  backlog: { name: 'Backlog', color: '#d9d9d9' },
  unstarted: { name: 'Unstarted', color: '#3f76ff' },
  started: { name: 'Started', color: '#f59e0b' },
  completed: { name: 'Completed', color: '#16a34a' },
  cancelled: { name: 'Cancelled', color: '#dc2626' },
};

export const stateFields = {
  name,
  group: stateGroup,
  color,
  description: summary,
  sequence: sortOrder,
  default: z.boolean(),
};

export const stateSchema = rowSchema({
  project_id: id,
  ...stateFields,
  /** Set on a deleted state for as long as its issues are being moved there. */
  replaced_by: id.nullable(),
});

export type State = z.infer<typeof stateSchema>;

export const State = defineEntity<State>({
  name: 'state',
  noun: 'State',
  schema: stateSchema,
  set: inReferenceSet,
  audiences: (state) => [audience.project(state.project_id)],
});

/** The order of a board's columns. */
export function compareStates(a: State, b: State): number {
  const byGroup = stateGroup.options.indexOf(a.group) - stateGroup.options.indexOf(b.group);
  return byGroup || a.sequence - b.sequence || compareText(a.id, b.id);
}

export function isClosedGroup(group: StateGroup): boolean {
  return group === 'completed' || group === 'cancelled';
}

import { derivedId } from '../../ids';
import type { Transaction } from '../../sync/transaction';
import { State, STATE_GROUPS, stateGroup, type StateGroup } from './state';

export const STATE_SEQUENCE_STEP = 10_000;

const DEFAULT_NAMES: Record<StateGroup, string> = {
  backlog: 'Backlog',
  unstarted: 'Todo',
  started: 'In Progress',
  completed: 'Done',
  cancelled: 'Cancelled',
};

export function createDefaultStates(tx: Transaction, projectId: string): void {
  stateGroup.options.forEach((group, index) => {
    tx.create(State, {
      id: derivedId('state', projectId, group),
      project_id: projectId,
      name: DEFAULT_NAMES[group],
      group,
      color: STATE_GROUPS[group].color,
      description: '',
      sequence: (index + 1) * STATE_SEQUENCE_STEP,
      default: group === 'backlog',
      replaced_by: null,
    });
  });
}

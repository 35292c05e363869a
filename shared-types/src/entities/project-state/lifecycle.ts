import { derivedId } from '../../ids';
import { Refusal } from '../../refusal';
import type { Transaction } from '../../sync/transaction';
import { Project } from '../project/project';
import { Workspace } from '../workspace/workspace';
import {
  PROJECT_STATE_GROUPS,
  PROJECT_STATE_STEP,
  ProjectState,
  projectStateGroup,
} from './project-state';

export function demandProjectStates(tx: Transaction): void {
  if (tx.read(Workspace, tx.context.workspace_id).is_project_grouping_enabled) return;
  throw new Refusal('forbidden', 'Project states are switched off in this workspace.');
}

/** Null until the workspace has first switched project states on. */
export function defaultProjectStateId(tx: Transaction): string | null {
  return tx.list(ProjectState, { where: {} }).find((state) => state.default)?.id ?? null;
}

/** The first time only: one state for each group, and every project in Planning. */
export function startProjectStates(tx: Transaction): void {
  if (defaultProjectStateId(tx)) return;
  projectStateGroup.options.forEach((group, index) => {
    tx.create(ProjectState, {
      id: derivedId(ProjectState.name, tx.context.workspace_id, group),
      ...PROJECT_STATE_GROUPS[group],
      group,
      description: '',
      sequence: (index + 1) * PROJECT_STATE_STEP,
      default: group === 'planning',
      external_source: null,
      external_id: null,
    });
  });
  const state_id = defaultProjectStateId(tx);
  for (const project of tx.list(Project, { where: {} })) tx.put(Project, { ...project, state_id });
}

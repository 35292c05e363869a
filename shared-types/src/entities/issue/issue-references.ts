import { invalidField } from '../../refusal';
import type { RowSource } from '../../sync/row-source';
import type { Transaction } from '../../sync/transaction';
import { knownTyping } from '../issue-property/issue-values';
import { Label } from '../label/label';
import { ProjectMember } from '../project-member/project-member';
import { State } from '../state/state';
import type { Issue } from './issue';
import { checkPlanning, knownPlanning } from './issue-planning';
import { parentProblem } from './sub-issues';

/** A state of the project, or the one that replaces it while it is being deleted. */
export function findState(tx: RowSource, projectId: string, stateId: string): State | undefined {
  const state = tx.get(State, stateId);
  if (state?.project_id !== projectId) return undefined;
  return state.replaced_by ? findState(tx, projectId, state.replaced_by) : state;
}

export function demandState(tx: Transaction, projectId: string, stateId?: string): State {
  const state = stateId
    ? findState(tx, projectId, stateId)
    : tx.list(State, { where: { project_id: projectId } }).find((row) => row.default);
  if (!state) throw invalidField('state_id', 'That state is not one of this project’s.');
  return state;
}

/** The fields that follow from an issue entering a state. */
export function enteringState(
  tx: Transaction,
  state: State,
  completedAt: string | null,
): Pick<Issue, 'state_id' | 'completed_at'> {
  const completed_at = state.group === 'completed' ? (completedAt ?? tx.context.now) : null;
  return { state_id: state.id, completed_at };
}

export function knownLabels(tx: RowSource, projectId: string, ids: string[]): string[] {
  return ids.filter((labelId) => tx.get(Label, labelId)?.project_id === projectId);
}

export function knownAssignees(tx: RowSource, projectId: string, ids: string[]): string[] {
  if (ids.length === 0) return ids;
  const memberships = tx.list(ProjectMember, { where: { project_id: projectId } });
  return ids.filter((userId) => memberships.some((row) => row.member_id === userId));
}

/** An issue that has been away, without what has been deleted from its project meanwhile. */
export function withLiveReferences<R extends Issue>(tx: Transaction, issue: R): R {
  const { project_id } = issue;
  const state = findState(tx, project_id, issue.state_id) ?? demandState(tx, project_id);
  return {
    ...issue,
    ...knownPlanning(tx, issue),
    ...knownTyping(tx, issue),
    ...enteringState(tx, state, issue.completed_at),
    label_ids: knownLabels(tx, project_id, issue.label_ids),
    assignee_ids: knownAssignees(tx, project_id, issue.assignee_ids),
  };
}

/** Checks what an edit brings in. What the issue already had is not held against it. */
export function checkIssue(tx: Transaction, issue: Issue, before?: Issue, isUndo = false): void {
  checkPlanning(tx, issue, before, isUndo);
  const labels = issue.label_ids.filter((labelId) => !before?.label_ids.includes(labelId));
  if (knownLabels(tx, issue.project_id, labels).length < labels.length) {
    throw invalidField('label_ids', 'That label is not one of this project’s.');
  }
  const assignees = issue.assignee_ids.filter((userId) => !before?.assignee_ids.includes(userId));
  if (knownAssignees(tx, issue.project_id, assignees).length < assignees.length) {
    throw invalidField('assignee_ids', 'Only members of this project can be assigned.');
  }
  const problem = issue.parent_id !== (before?.parent_id ?? null) && parentProblem(tx, issue);
  if (problem) throw invalidField('parent_id', problem);
  if (issue.start_date && issue.target_date && issue.start_date > issue.target_date) {
    throw invalidField('start_date', 'The start date cannot be after the due date.');
  }
}

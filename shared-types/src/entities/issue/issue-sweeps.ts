import type { Where } from '../../sync/row-source';
import type { Transaction } from '../../sync/transaction';
import { Cycle } from '../cycle/cycle';
import { Draft } from '../draft/draft';
import { EstimatePoint } from '../estimate/estimate';
import { PropertyOption, tidyValues, valuePath } from '../issue-property/issue-property';
import { defaultTypeId } from '../issue-type/issue-type';
import { Label } from '../label/label';
import { Module } from '../module/module';
import { Page } from '../page/page';
import { membershipId, ProjectMember } from '../project-member/project-member';
import { State } from '../state/state';
import { queueSweep, SWEEP_STEP, type SweepTask } from '../sweep/sweep';
import { Issue } from './issue';
import { demandState, enteringState } from './issue-references';

/** With `isQuiet` the issues do not count as updated. */
function rewrite(
  tx: Transaction,
  where: Where<Issue>,
  patchOf: (issue: Issue) => Partial<Issue>,
  { isQuiet = false } = {},
): boolean {
  const issues = tx.list(Issue, { where, limit: SWEEP_STEP });
  const drafts = tx.list<Issue>(Draft, { where, limit: SWEEP_STEP });
  for (const issue of issues) {
    if (isQuiet) tx.put(Issue, { ...issue, ...patchOf(issue) });
    else tx.update(Issue, issue, patchOf(issue));
  }
  for (const draft of drafts) tx.update<Issue>(Draft, draft, patchOf(draft));
  return issues.length < SWEEP_STEP && drafts.length < SWEEP_STEP;
}

function without(ids: string[], unwanted: string): string[] {
  return ids.filter((other) => other !== unwanted);
}

function withValues(issue: Issue, propertyId: string, values: string[]): Partial<Issue> {
  return { property_values: tidyValues({ ...issue.property_values, [propertyId]: values }) };
}

function stepOptionSweep(tx: Transaction, task: SweepTask): boolean {
  const { project_id, subject_id } = task;
  const option = tx.get(PropertyOption, subject_id);
  if (!option) return true;
  const replacement = task.replacement_id ? tx.get(PropertyOption, task.replacement_id) : undefined;
  const isDone = rewrite(tx, { project_id, [valuePath(option.property)]: subject_id }, (issue) => {
    const values = (issue.property_values[option.property] ?? []).flatMap((value) =>
      value === subject_id ? (replacement?.id ?? []) : value,
    );
    return withValues(issue, option.property, [...new Set(values)]);
  });
  if (isDone) tx.remove(PropertyOption, subject_id);
  return isDone;
}

/** Takes one step of rewriting the issues that refer to something, and says whether it was the last. */
export function stepIssueSweep(tx: Transaction, task: SweepTask): boolean {
  const { kind, project_id, subject_id } = task;

  if (kind === 'label') {
    if (tx.get(Label, subject_id)?.project_id === project_id) return true;
    const pages = tx.list(Page, { where: { label_ids: subject_id }, limit: SWEEP_STEP });
    for (const page of pages) {
      tx.put(Page, { ...page, label_ids: without(page.label_ids, subject_id) });
    }
    const isDone = rewrite(tx, { project_id, label_ids: subject_id }, (issue) => ({
      label_ids: without(issue.label_ids, subject_id),
    }));
    return isDone && pages.length < SWEEP_STEP;
  }
  if (kind === 'issue_type') {
    const type_id = defaultTypeId(tx, project_id);
    return (
      !type_id || rewrite(tx, { project_id, type_id: null }, () => ({ type_id }), { isQuiet: true })
    );
  }
  if (kind === 'property') {
    const where = { project_id, [valuePath(subject_id)]: { not: null } };
    return rewrite(tx, where, (issue) => withValues(issue, subject_id, []), { isQuiet: true });
  }
  if (kind === 'property_option') return stepOptionSweep(tx, task);
  if (kind === 'assignee') {
    if (tx.get(ProjectMember, membershipId(project_id, subject_id))) return true;
    return rewrite(tx, { project_id, assignee_ids: subject_id }, (issue) => ({
      assignee_ids: without(issue.assignee_ids, subject_id),
    }));
  }
  if (kind === 'cycle') {
    if (tx.get(Cycle, subject_id)?.project_id === project_id) return true;
    return rewrite(tx, { project_id, cycle_id: subject_id }, () => ({ cycle_id: null }));
  }
  if (kind === 'module') {
    if (tx.get(Module, subject_id)?.project_id === project_id) return true;
    return rewrite(tx, { project_id, module_ids: subject_id }, (issue) => ({
      module_ids: without(issue.module_ids, subject_id),
    }));
  }
  if (kind === 'estimate_point') {
    const replacement = task.replacement_id
      ? tx.get(EstimatePoint, task.replacement_id)
      : undefined;
    const estimate_point = replacement?.id ?? null;
    if (estimate_point === subject_id) return true;
    return rewrite(tx, { project_id, estimate_point: subject_id }, () => ({ estimate_point }));
  }

  if (!tx.get(State, subject_id)) return true;
  const state = demandState(tx, project_id, subject_id);
  const enter = (issue: Issue): Partial<Issue> => enteringState(tx, state, issue.completed_at);
  const inState = { project_id, state_id: subject_id };
  if (kind === 'completion') {
    const completed_at = state.group === 'completed' ? null : { not: null };
    return rewrite(tx, { ...inState, completed_at }, enter);
  }
  const isDone = rewrite(tx, inState, enter);
  if (isDone) tx.remove(State, subject_id);
  return isDone;
}

/** Small cases end within the mutation itself; a job finishes the others. */
export function startIssueSweep(tx: Transaction, task: SweepTask): void {
  if (!stepIssueSweep(tx, task)) queueSweep(tx, task);
}

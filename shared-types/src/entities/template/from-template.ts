import { addDays, todayIn } from '../../calendar';
import { derivedId } from '../../ids';
import { LIMITS } from '../../limits';
import type { RowSource } from '../../sync/row-source';
import type { Transaction } from '../../sync/transaction';
import { Estimate, EstimatePoint } from '../estimate/estimate';
import { fittingTyping } from '../issue-property/issue-values';
import { addIssue, type NewIssue } from '../issue/add-issue';
import { BLANK_ISSUE, type Issue } from '../issue/issue';
import { findState, knownAssignees, knownLabels } from '../issue/issue-references';
import { Module } from '../module/module';
import { Project } from '../project/project';
import type { Blueprint, Template } from './template';

/** The issue that a blueprint stands for on a day, without what its project can no longer give. */
export function issueFrom(
  rows: RowSource,
  project_id: string,
  blueprint: Blueprint,
  day: string,
): Omit<NewIssue, 'id'> {
  const { name, due_in_days = null, state_id = '', ...wanted } = { ...BLANK_ISSUE, ...blueprint };
  const point = wanted.estimate_point ? rows.get(EstimatePoint, wanted.estimate_point) : undefined;
  const hasPoint =
    point?.project_id === project_id && rows.get(Estimate, point.estimate_id)?.last_used;
  const isOpen = (module: Module | undefined): boolean =>
    module?.project_id === project_id && !module.archived_at;
  const moduleIds = rows.get(Project, project_id)?.module_view ? wanted.module_ids : [];
  return {
    project_id,
    name: name.replaceAll('{date}', day).slice(0, LIMITS.name),
    priority: wanted.priority,
    state_id: findState(rows, project_id, state_id)?.id,
    assignee_ids: knownAssignees(rows, project_id, wanted.assignee_ids),
    label_ids: knownLabels(rows, project_id, wanted.label_ids),
    module_ids: moduleIds.filter((moduleId) => isOpen(rows.get(Module, moduleId))),
    estimate_point: hasPoint ? wanted.estimate_point : null,
    target_date: due_in_days === null ? null : addDays(day, due_in_days),
    ...fittingTyping(rows, { ...wanted, project_id }),
  };
}

export function todayOf(tx: Transaction, projectId: string): string {
  return todayIn(tx.read(Project, projectId).timezone, tx.context.now);
}

export function addSubIssues(
  tx: Transaction,
  template: Template,
  parent: Issue,
  day: string,
): void {
  for (const [index, blueprint] of template.sub_issues.entries()) {
    const fields = issueFrom(tx, parent.project_id, blueprint, day);
    addIssue(tx, { ...fields, id: derivedId(parent.id, index), parent_id: parent.id });
  }
}

export function addFromTemplate(
  tx: Transaction,
  template: Template,
  id: string,
  day: string,
): void {
  const { project_id, description_html } = template;
  const fields = issueFrom(tx, project_id, template.issue, day);
  const parent = addIssue(tx, { ...fields, id, description_html, placement: 'first' });
  addSubIssues(tx, template, parent, day);
}

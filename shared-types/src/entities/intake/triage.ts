import { z } from 'zod';
import { can } from '../../access/permissions';
import { id, instant } from '../../fields';
import { derivedId } from '../../ids';
import { invalidField, Refusal } from '../../refusal';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import type { Transaction } from '../../sync/transaction';
import { addIssue } from '../issue/add-issue';
import { Issue } from '../issue/issue';
import { knownAssignees, knownLabels } from '../issue/issue-references';
import { undoArrival } from '../issue/life-cycle';
import { addSubscribers } from '../issue/subscription';
import { demandFeature } from '../project/project-features';
import { inProjectOf } from '../project/project-policy';
import { Trash } from '../trash/trash';
import { ACCEPTED, DUPLICATE, IntakeRequest, intakeStatus, SNOOZED } from './intake-request';

/** Gives the new issue's id: the request's own, unless an earlier acceptance has used that. */
function makeIssue(tx: Transaction, request: IntakeRequest, state_id: string | undefined): string {
  const { project_id, name, description_html, priority, source, created_by } = request;
  let issueId = request.id;
  while (tx.get(Trash, issueId)) issueId = derivedId(Issue.name, issueId);
  addIssue(tx, {
    id: issueId,
    project_id,
    name,
    description_html,
    priority,
    state_id,
    label_ids: knownLabels(tx, project_id, request.label_ids),
    assignee_ids: knownAssignees(tx, project_id, request.assignee_ids),
    placement: 'first',
  });
  if (source === 'IN_APP') {
    const issue = tx.put(Issue, { ...tx.read(Issue, issueId), created_by });
    addSubscribers(tx, issue, knownAssignees(tx, project_id, [created_by]));
  }
  return issueId;
}

/** A snooze needs its time, and a duplicate its issue. An accepted one goes into `state_id`. */
export const triageRequest = defineMutation({
  name: 'intake_request.triage',
  args: z.strictObject({
    id,
    status: intakeStatus,
    snoozed_till: instant.nullable().optional(),
    duplicate_to: id.nullable().optional(),
    state_id: id.optional(),
  }),
  policy: inProjectOf(IntakeRequest, can.editProjectWork),
  run(tx, { status, ...args }) {
    const request = tx.read(IntakeRequest, args.id);
    demandFeature(tx, request.project_id, 'inbox_view');
    if (request.issue_id && tx.get(Issue, request.issue_id)) {
      if (status === ACCEPTED) return;
      throw new Refusal('conflict', 'This request has been accepted. Delete its issue first.');
    }
    const till = status === SNOOZED ? args.snoozed_till : null;
    if (status === SNOOZED && !till)
      throw invalidField('snoozed_till', 'Say until when to snooze it.');
    if (status === DUPLICATE && !args.duplicate_to) {
      throw invalidField('duplicate_to', 'Name the issue that it duplicates.');
    }
    tx.update(IntakeRequest, request, {
      status,
      snoozed_till: till ? new Date(till).toISOString() : null,
      duplicate_to: status === DUPLICATE ? tx.read(Issue, args.duplicate_to ?? '').id : null,
      issue_id: status === ACCEPTED ? makeIssue(tx, request, args.state_id) : null,
    });
  },
  undo(done, args): MutationCall[] {
    const { before, after } = done.changeOf(IntakeRequest, args.id) ?? {};
    if (!before) return [];
    const { status, snoozed_till, duplicate_to } = before;
    const back = callOf(triageRequest, { id: args.id, status, snoozed_till, duplicate_to });
    return after?.issue_id ? [...undoArrival(done, { id: after.issue_id }), back] : [back];
  },
});

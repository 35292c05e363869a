import { z } from 'zod';
import { can } from '../../access/permissions';
import { id } from '../../fields';
import { derivedId } from '../../ids';
import { invalidField, Refusal } from '../../refusal';
import { undoUpdate, unlessChanged } from '../../sync/expected-values';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import type { Transaction } from '../../sync/transaction';
import { knownAssignees, knownLabels } from '../issue/issue-references';
import { demandFeature } from '../project/project-features';
import { inProject } from '../project/project-policy';
import { moveToTrash, readDeleted, takeFromTrash } from '../trash/trash';
import {
  ACCEPTED,
  BLANK_REQUEST,
  IntakeRequest,
  OPEN_STATUSES,
  requestFields,
} from './intake-request';
import { IntakeSettings, intakeSettingsId } from './intake-settings';

export const requestPatch = z.strictObject(requestFields).partial();
export const newRequest = requestPatch.required({ name: true });

/** Its issue has the same id, and may be in the trash too. */
function trashIdOf(requestId: string): string {
  return derivedId(IntakeRequest.name, requestId);
}

function demandHandler(tx: Transaction, request: IntakeRequest): void {
  demandFeature(tx, request.project_id, 'inbox_view');
  can.editRequest.demand(tx.rights, { ...request, isOpen: OPEN_STATUSES.includes(request.status) });
}

/** Labels and assignees are for those who triage to choose. */
function checkRequest(tx: Transaction, request: IntakeRequest, before?: IntakeRequest): void {
  const { project_id } = request;
  const checks = [
    ['label_ids', knownLabels, 'That label is not one of this project’s.'],
    ['assignee_ids', knownAssignees, 'Only members of this project can be assigned.'],
  ] as const;
  for (const [field, known, sentence] of checks) {
    const had = before?.[field] ?? [];
    if (had.join() !== request[field].join()) can.editProjectWork.demand(tx.rights, project_id);
    const added = request[field].filter((one) => !had.includes(one));
    if (known(tx, project_id, added).length < added.length) throw invalidField(field, sentence);
  }
}

export const createRequest = defineMutation({
  name: 'intake_request.create',
  args: newRequest.extend({ id, project_id: id }),
  policy: inProject(can.readProject),
  run(tx, args) {
    demandFeature(tx, args.project_id, 'inbox_view');
    if (tx.get(IntakeSettings, intakeSettingsId(args.project_id))?.is_in_app_enabled === false) {
      throw new Refusal('forbidden', 'This project takes no requests from within the app.');
    }
    checkRequest(tx, tx.create(IntakeRequest, { ...BLANK_REQUEST, ...args }));
  },
  undo: (_done, args): MutationCall[] => [callOf(deleteRequest, { id: args.id })],
});

export const updateRequest = defineMutation({
  name: 'intake_request.update',
  args: z.strictObject({ id, patch: requestPatch, expected: requestPatch.optional() }),
  policy: (tx, args) => demandHandler(tx, tx.read(IntakeRequest, args.id)),
  run(tx, args) {
    const request = tx.read(IntakeRequest, args.id);
    const updated = tx.update(
      IntakeRequest,
      request,
      unlessChanged(request, args.patch, args.expected),
    );
    if (updated !== request && request.status === ACCEPTED) {
      throw new Refusal('conflict', 'This request has been accepted. Edit its issue instead.');
    }
    checkRequest(tx, updated, request);
  },
  undo: undoUpdate(IntakeRequest),
});

/** An issue that was made from it stays. */
export const deleteRequest = defineMutation({
  name: 'intake_request.delete',
  args: z.strictObject({ id }),
  policy: (tx, args) => demandHandler(tx, tx.read(IntakeRequest, args.id)),
  run(tx, args) {
    const request = tx.read(IntakeRequest, args.id);
    moveToTrash(tx, IntakeRequest, request, [], trashIdOf(request.id));
  },
  undo: (_done, args): MutationCall[] => [callOf(restoreRequest, { id: trashIdOf(args.id) })],
});

export const restoreRequest = defineMutation({
  name: 'intake_request.restore',
  args: z.strictObject({ id }),
  policy: (tx, args) => demandHandler(tx, readDeleted(tx, IntakeRequest, args.id)),
  run: (tx, args) => void tx.create(IntakeRequest, takeFromTrash(tx, IntakeRequest, args.id)),
  undo: (done): MutationCall[] =>
    done
      .changes()
      .filter((change) => change.entity === IntakeRequest)
      .map((change) => callOf(deleteRequest, { id: change.id })),
});

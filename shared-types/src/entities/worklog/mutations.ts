import { z } from 'zod';
import { can } from '../../access/permissions';
import { id, instant } from '../../fields';
import { undoUpdate, unlessChanged } from '../../sync/expected-values';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import type { Transaction } from '../../sync/transaction';
import { editableIssue, trashMutationsOf } from '../issue/part-trash';
import { demandFeature } from '../project/project-features';
import { Timer, Worklog, worklogFields } from './worklog';

const workedAt = instant.overwrite((text) => new Date(text).toJSON() ?? text);

export const worklogPatch = z.strictObject({ ...worklogFields, created_at: workedAt }).partial();
export const newWorklog = worklogPatch.required({ duration: true });

function tracksTime(tx: Transaction, { issue_id }: { issue_id: string }): string {
  const { project_id } = editableIssue(tx, issue_id);
  demandFeature(tx, project_id, 'is_time_tracking_enabled');
  return project_id;
}

function mayChange(tx: Transaction, worklog: Worklog): void {
  can.editWorklog.demand(tx.rights, { ...worklog, project_id: tracksTime(tx, worklog) });
}

export const { remove: deleteWorklog, restore: restoreWorklog } = trashMutationsOf(
  Worklog,
  mayChange,
);

export const createWorklog = defineMutation({
  name: 'worklog.create',
  args: newWorklog.extend({ id, issue_id: id }),
  policy: tracksTime,
  needs: () => 'ISSUE_WORKLOG',
  run(tx, { description = '', ...fields }) {
    const project_id = tracksTime(tx, fields);
    tx.create(Worklog, { ...fields, description, project_id, logged_by: tx.context.actor_id });
  },
  undo: (_done, args) => [callOf(deleteWorklog, { id: args.id })],
});

export const updateWorklog = defineMutation({
  name: 'worklog.update',
  args: z.strictObject({ id, patch: worklogPatch, expected: worklogPatch.optional() }),
  policy: (tx, args) => mayChange(tx, tx.read(Worklog, args.id)),
  run(tx, args) {
    const worklog = tx.read(Worklog, args.id);
    tx.update(Worklog, worklog, unlessChanged(worklog, args.patch, args.expected));
  },
  undo: undoUpdate(Worklog),
});

/** The caller gives the time, because the change may wait in an outbox. */
export const startTimer = defineMutation({
  name: 'timer.create',
  args: z.strictObject({ id, issue_id: id, started_at: instant }),
  policy: tracksTime,
  needs: () => 'ISSUE_WORKLOG',
  run: (tx, args) => void tx.create(Timer, { ...args, project_id: tracksTime(tx, args) }),
  undo: (_done, args): MutationCall[] => [callOf(stopTimer, { id: args.id })],
});

/** With a duration it becomes a worklog of the same id, so two tabs cannot log it twice. */
export const stopTimer = defineMutation({
  name: 'timer.stop',
  args: z.strictObject({ id, duration: worklogFields.duration.optional() }),
  policy: (tx, args) => void tx.read(Timer, args.id),
  run(tx, { id: timerId, duration }) {
    const { issue_id, started_at } = tx.read(Timer, timerId);
    tx.remove(Timer, timerId);
    if (!duration) return;
    createWorklog.run(tx, {
      id: timerId,
      issue_id,
      duration,
      created_at: new Date(started_at).toJSON(),
    });
  },
  undo(done, args): MutationCall[] {
    const timer = done.changeOf(Timer, args.id)?.before;
    if (!timer) return [];
    if (args.duration) return [callOf(deleteWorklog, { id: args.id })];
    return [
      callOf(startTimer, { id: timer.id, issue_id: timer.issue_id, started_at: timer.started_at }),
    ];
  },
});

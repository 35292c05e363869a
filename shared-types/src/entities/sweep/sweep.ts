import { z } from 'zod';
import { id } from '../../fields';
import { derivedId } from '../../ids';
import { defineServerEntity, rowSchema } from '../../sync/entity';
import type { Layer } from '../../sync/layer';
import type { Transaction } from '../../sync/transaction';

/** Rows that one step of a sweep may change. */
export const SWEEP_STEP = 250;

const taskSchema = z.object({
  kind: z.enum([
    'project',
    'state',
    'completion',
    'label',
    'assignee',
    'cycle',
    'module',
    'estimate_point',
    'issue_parts',
    'issue_type',
    'property',
    'property_option',
  ]),
  project_id: id,
  /** What is going away, or has changed. */
  subject_id: id,
  /** With `estimate_point` and `property_option`, the one that takes its place, if any does. */
  replacement_id: id.nullable().optional(),
  /** With `issue_parts`, the issues that have left the project. */
  issue_ids: z.array(id).optional(),
});
export type SweepTask = z.infer<typeof taskSchema>;

const sweepSchema = rowSchema(taskSchema.shape);

/** Work too large for one transaction, which a job finishes in steps. */
export type Sweep = z.infer<typeof sweepSchema>;

export const Sweep = defineServerEntity<Sweep>({
  name: 'sweep',
  noun: 'Sweep',
  schema: sweepSchema,
});

export function queueSweep(tx: Transaction, task: SweepTask): void {
  const sweepId = derivedId(task.kind, task.project_id, task.subject_id, ...(task.issue_ids ?? []));
  if (!tx.get(Sweep, sweepId)) tx.create(Sweep, { id: sweepId, ...task });
}

/** What a job has yet to finish cannot be undone. */
export function hasQueuedSweep(done: Layer): boolean {
  return done.changes().some((change) => change.entity === Sweep);
}

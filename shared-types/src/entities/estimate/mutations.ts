import { z } from 'zod';
import { can } from '../../access/permissions';
import { id, name, summary } from '../../fields';
import { derivedId } from '../../ids';
import { invalidField } from '../../refusal';
import { pickFields, undoUpdate, unlessChanged } from '../../sync/expected-values';
import type { Layer } from '../../sync/layer';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import { undoEdits } from '../issue/issue-edit';
import { inProject, inProjectOf } from '../project/project-policy';
import { hasQueuedSweep } from '../sweep/sweep';
import { Estimate, EstimatePoint, estimateType } from './estimate';
import { isInUse, pointMoves, pointsOf, replacePoint, settlePoints } from './point-rules';
import { storedValue, switchTo } from './point-rules';
import { ESTIMATE_TYPES } from './templates';

export const estimatePatch = z
  .strictObject({ name, description: summary, last_used: z.boolean() })
  .partial();
export const pointPatch = z
  .strictObject({
    value: name,
    description: summary,
    key: z.int().min(0).describe('Its place, among categories'),
  })
  .partial();
export const newPoint = pointPatch.required({ value: true });
export const newEstimate = estimatePatch.extend({
  type: estimateType,
  points: z.array(newPoint.extend({ new_id: id.optional() })).max(100),
  moves: pointMoves.optional(),
});

/** The calls that bring back the system that was in use, after the issues have their values back. */
function undoSwitch(done: Layer): MutationCall[] {
  const former = done
    .changes()
    .find(
      ({ entity, before }) => entity === Estimate && (before as Estimate | undefined)?.last_used,
    );
  const back = former
    ? [callOf(updateEstimate, { id: former.id, patch: { last_used: true } })]
    : [];
  return [...undoEdits(done), ...back];
}

export const createEstimate = defineMutation({
  name: 'estimate.create',
  args: newEstimate.extend({ id, project_id: id }),
  policy: inProject(can.manageProject),
  run(tx, { points, moves, last_used = true, ...fields }) {
    const { type, project_id } = fields;
    const usual = { name: ESTIMATE_TYPES[type].name, description: '', last_used: false };
    const estimate = tx.create(Estimate, { ...usual, ...fields });
    const created = points.map(({ new_id, value, description = '', key }, index) =>
      tx.create(EstimatePoint, {
        id: new_id ?? derivedId(estimate.id, index),
        project_id,
        estimate_id: estimate.id,
        type,
        key: key ?? index + 1,
        value: storedValue(type, value),
        description,
      }),
    );
    settlePoints(
      tx,
      created.toSorted((a, b) => a.key - b.key),
    );
    if (last_used) switchTo(tx, estimate, moves);
  },
  undo: (done, args): MutationCall[] =>
    hasQueuedSweep(done)
      ? []
      : [...undoSwitch(done), callOf(deleteEstimate, { id: args.id, if_unused: true })],
});

/** With `last_used` false, estimates are off. Issues keep their values for when they are on again. */
export const updateEstimate = defineMutation({
  name: 'estimate.update',
  args: z.strictObject({
    id,
    patch: estimatePatch,
    expected: estimatePatch.optional(),
    moves: pointMoves.optional(),
  }),
  policy: inProjectOf(Estimate, can.manageProject),
  run(tx, args) {
    const before = tx.read(Estimate, args.id);
    const estimate = tx.update(Estimate, before, unlessChanged(before, args.patch, args.expected));
    if (estimate.last_used && !before.last_used) switchTo(tx, estimate, args.moves);
  },
  undo(done, args): MutationCall[] {
    if (hasQueuedSweep(done)) return [];
    return [...undoUpdate(Estimate)(done, args), ...(args.patch.last_used ? undoSwitch(done) : [])];
  },
});

/** Its issues are left without an estimate. */
export const deleteEstimate = defineMutation({
  name: 'estimate.delete',
  args: z.strictObject({ id, if_unused: z.boolean().optional() }),
  policy: inProjectOf(Estimate, can.manageProject),
  run(tx, args) {
    const points = pointsOf(tx, tx.read(Estimate, args.id));
    if (args.if_unused && points.some((point) => isInUse(tx, point))) {
      throw invalidField('id', 'Issues have been estimated with this system since.');
    }
    tx.remove(Estimate, args.id);
    for (const point of points) {
      tx.remove(EstimatePoint, point.id);
      replacePoint(tx, point, null);
    }
  },
  undo(done, args): MutationCall[] {
    const estimate = done.changeOf(Estimate, args.id)?.before;
    if (!estimate || hasQueuedSweep(done)) return [];
    const points = done
      .changes()
      .flatMap(({ entity, before }) => (entity === EstimatePoint && before ? before : []))
      .map((point) => ({ new_id: point.id, ...pickFields(point, Object.keys(pointPatch.shape)) }));
    const fields = pickFields(estimate, [
      'id',
      'project_id',
      'type',
      ...Object.keys(estimatePatch.shape),
    ]);
    return [{ name: createEstimate.name, args: { ...fields, points } }, ...undoEdits(done)];
  },
});

function placed(others: EstimatePoint[], point: EstimatePoint): EstimatePoint[] {
  return others
    .filter((other) => other.id !== point.id)
    .toSpliced(Math.max(0, point.key - 1), 0, point);
}

export const createPoint = defineMutation({
  name: 'estimate_point.create',
  args: newPoint.extend({ id, estimate_id: id }),
  policy: (tx, args) => inProjectOf(Estimate, can.manageProject)(tx, { id: args.estimate_id }),
  run(tx, args) {
    const estimate = tx.read(Estimate, args.estimate_id);
    const { project_id, type } = estimate;
    const others = pointsOf(tx, estimate);
    const value = storedValue(type, args.value);
    const fields = { key: others.length + 1, description: '', ...args, project_id, type, value };
    settlePoints(tx, placed(others, tx.create(EstimatePoint, fields)));
  },
  undo: (_done, args): MutationCall[] => [callOf(deletePoint, { id: args.id })],
});

export const updatePoint = defineMutation({
  name: 'estimate_point.update',
  args: z.strictObject({ id, patch: pointPatch, expected: pointPatch.optional() }),
  policy: inProjectOf(EstimatePoint, can.manageProject),
  run(tx, args) {
    const before = tx.read(EstimatePoint, args.id);
    const patch = unlessChanged(before, args.patch, args.expected);
    const value = patch.value && storedValue(before.type, patch.value);
    const point = tx.update(EstimatePoint, before, { ...patch, value });
    settlePoints(tx, placed(pointsOf(tx, tx.read(Estimate, point.estimate_id)), point));
  },
  undo: undoUpdate(EstimatePoint),
});

/** `replacement_id` is needed if issues hold the point. Null leaves them without an estimate. */
export const deletePoint = defineMutation({
  name: 'estimate_point.delete',
  args: z.strictObject({ id, replacement_id: id.nullable().optional() }),
  policy: inProjectOf(EstimatePoint, can.manageProject),
  run(tx, { id: pointId, replacement_id }) {
    const point = tx.read(EstimatePoint, pointId);
    tx.remove(EstimatePoint, point.id);
    const others = pointsOf(tx, tx.read(Estimate, point.estimate_id));
    settlePoints(tx, others);
    if (replacement_id && !others.some((other) => other.id === replacement_id)) {
      throw invalidField('move_to', 'Issues can move only to another value of this system.');
    }
    if (replacement_id === undefined && isInUse(tx, point)) {
      throw invalidField(
        'move_to',
        'Issues have this estimate. Choose the value that they get instead.',
      );
    }
    replacePoint(tx, point, replacement_id ?? null);
  },
  undo(done, args): MutationCall[] {
    const point = done.changeOf(EstimatePoint, args.id)?.before;
    if (!point || hasQueuedSweep(done)) return [];
    const fields = pickFields(point, ['id', 'estimate_id', ...Object.keys(pointPatch.shape)]);
    return [{ name: createPoint.name, args: fields }, ...undoEdits(done)];
  },
});

import { z } from 'zod';
import { can } from '../../access/permissions';
import type { Rights } from '../../access/roles';
import { id } from '../../fields';
import { derivedId } from '../../ids';
import { LIMITS } from '../../limits';
import { invalidField, Refusal } from '../../refusal';
import { undoUpdate, unlessChanged } from '../../sync/expected-values';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import type { Transaction } from '../../sync/transaction';
import { Cycle } from '../cycle/cycle';
import { demandCycleWork, onCycle } from '../cycle/mutations';
import { demandFeature } from '../project/project-features';
import { emoji, emojiKey } from '../reaction/emoji';
import { moveToTrash, readDeleted, takeFromTrash, Trash } from '../trash/trash';
import { CycleUpdate, cycleUpdateFields } from './cycle-update';

export const cycleUpdatePatch = z.strictObject(cycleUpdateFields).partial();
export const newCycleUpdate = cycleUpdatePatch.required({ status: true });

/** An update is out of reach while its cycle is deleted. */
function demandAllowed(
  tx: Transaction,
  update: CycleUpdate,
  allow: (rights: Rights, update: CycleUpdate) => void,
): void {
  demandFeature(tx, tx.read(Cycle, update.cycle_id).project_id, 'cycle_view');
  allow(tx.rights, update);
}

function onUpdate(
  allow: (rights: Rights, update: CycleUpdate) => void,
): (tx: Transaction, args: { id: string }) => void {
  return (tx, args) => demandAllowed(tx, tx.read(CycleUpdate, args.id), allow);
}

export function updateReactionId(updateId: string, actor: string, reaction: string): string {
  return derivedId('cycle-update-reaction', updateId, actor, emojiKey(reaction));
}

export const postCycleUpdate = defineMutation({
  name: 'cycle_update.create',
  args: newCycleUpdate.extend({ id, cycle_id: id }),
  policy: (tx, args) => onCycle(tx, { id: args.cycle_id }),
  run(tx, args) {
    if (tx.get(Trash, args.id))
      throw new Refusal('conflict', `Update id ${args.id} is already in use.`);
    tx.create(CycleUpdate, {
      description: '',
      ...args,
      project_id: tx.read(Cycle, args.cycle_id).project_id,
      actor: tx.context.actor_id,
      edited_at: null,
      reactions: [],
    });
  },
  undo: (_done, args): MutationCall[] => [callOf(deleteCycleUpdate, { id: args.id })],
});

export const editCycleUpdate = defineMutation({
  name: 'cycle_update.update',
  args: z.strictObject({ id, patch: cycleUpdatePatch, expected: cycleUpdatePatch.optional() }),
  policy: onUpdate(can.editCycleUpdate.demand),
  run(tx, args) {
    const before = tx.read(CycleUpdate, args.id);
    const after = tx.update(CycleUpdate, before, unlessChanged(before, args.patch, args.expected));
    if (after !== before) tx.update(CycleUpdate, after, { edited_at: tx.context.now });
  },
  undo: undoUpdate(CycleUpdate),
});

export const deleteCycleUpdate = defineMutation({
  name: 'cycle_update.delete',
  args: z.strictObject({ id }),
  policy: onUpdate(can.deleteCycleUpdate.demand),
  run: (tx, args) => moveToTrash(tx, CycleUpdate, tx.read(CycleUpdate, args.id)),
  undo: (_done, args): MutationCall[] => [callOf(restoreCycleUpdate, args)],
});

export const restoreCycleUpdate = defineMutation({
  name: 'cycle_update.restore',
  args: z.strictObject({ id }),
  policy: (tx, args) => demandCycleWork(tx, readDeleted(tx, CycleUpdate, args.id).project_id),
  run(tx, args) {
    const update = takeFromTrash(tx, CycleUpdate, args.id);
    demandAllowed(tx, update, can.deleteCycleUpdate.demand);
    tx.create(CycleUpdate, update);
  },
  undo: (_done, args): MutationCall[] => [callOf(deleteCycleUpdate, args)],
});

/** Adds or takes back the actor's own reaction. Saying what is so already changes nothing. */
export const reactToCycleUpdate = defineMutation({
  name: 'cycle_update.react',
  args: z.strictObject({ id, reaction: emoji, reacted: z.boolean() }),
  policy: onUpdate((rights, update) => can.readProject.demand(rights, update.project_id)),
  run(tx, { id: updateId, reaction, reacted }) {
    const update = tx.read(CycleUpdate, updateId);
    const actor = tx.context.actor_id;
    const own = { id: updateReactionId(updateId, actor, reaction), actor, reaction };
    const others = update.reactions.filter((one) => one.id !== own.id);
    if (reacted === others.length < update.reactions.length) return;
    if (others.length >= LIMITS.bulk) {
      throw invalidField('reaction', `An update can have at most ${LIMITS.bulk} reactions.`);
    }
    tx.put(CycleUpdate, { ...update, reactions: reacted ? [...others, own] : others });
  },
  undo: (done, args): MutationCall[] =>
    done.changes().length > 0
      ? [callOf(reactToCycleUpdate, { ...args, reacted: !args.reacted })]
      : [],
});

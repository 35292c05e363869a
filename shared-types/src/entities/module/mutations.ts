import { z } from 'zod';
import { can } from '../../access/permissions';
import { id } from '../../fields';
import { invalidField } from '../../refusal';
import { undoUpdate, unlessChanged } from '../../sync/expected-values';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import type { Transaction } from '../../sync/transaction';
import { deletePlan, undoDeletion } from '../plan/plan-deletion';
import {
  newPlanFields,
  placePlan,
  setArchived,
  undoArchiving,
  undoPlacing,
} from '../plan/plan-rules';
import { Project } from '../project/project';
import { demandFeature } from '../project/project-features';
import { readDeleted, takeFromTrash } from '../trash/trash';
import { Module, moduleFields } from './module';
import { checkPeople, knownPeople } from './module-people';

export const modulePatch = z.strictObject(moduleFields).partial();
export const newModule = modulePatch.required({ name: true });

export function demandModuleWork(tx: Transaction, projectId: string): void {
  can.editProjectWork.demand(tx.rights, tx.read(Project, projectId).id);
  demandFeature(tx, projectId, 'module_view');
}

/** The policy of a mutation whose `id` names a module. */
export function onModule(tx: Transaction, args: { id: string }): void {
  demandModuleWork(tx, tx.read(Module, args.id).project_id);
}

function checkModule(tx: Transaction, module: Module): void {
  const { start_date, target_date } = module;
  if (start_date && target_date && start_date > target_date)
    throw invalidField('start_date', 'The start date cannot be after the due date.');
  checkPeople(tx, module);
}

export const createModule = defineMutation({
  name: 'module.create',
  args: newModule.extend({ id, project_id: id }),
  policy: (tx, args) => demandModuleWork(tx, args.project_id),
  run(tx, args) {
    const module = tx.create(Module, {
      ...newPlanFields(tx, Module, args),
      status: 'planned',
      lead_id: null,
      member_ids: [],
      start_date: null,
      target_date: null,
      ...args,
    });
    checkModule(tx, module);
  },
  undo: (_done, args): MutationCall[] => [
    callOf(deleteModule, { id: args.id, expected: { name: args.name } }),
  ],
});

export const updateModule = defineMutation({
  name: 'module.update',
  args: z.strictObject({ id, patch: modulePatch, expected: modulePatch.optional() }),
  policy: onModule,
  run(tx, args) {
    const module = tx.read(Module, args.id);
    checkModule(tx, tx.update(Module, module, unlessChanged(module, args.patch, args.expected)));
  },
  undo: undoUpdate(Module),
});

/** Carries intent, so two people's changes to the members both survive. */
export const setModuleMember = defineMutation({
  name: 'module.set_member',
  args: z.strictObject({ id, member_id: id, is_member: z.boolean() }),
  policy: onModule,
  run(tx, { id: moduleId, member_id, is_member }) {
    const module = tx.read(Module, moduleId);
    if (module.member_ids.includes(member_id) === is_member) return;
    const others = module.member_ids.filter((other) => other !== member_id);
    const member_ids = is_member ? [...others, member_id] : others;
    checkPeople(tx, tx.update(Module, module, { member_ids }));
  },
  undo: (done, args): MutationCall[] =>
    done.changeOf(Module, args.id)
      ? [callOf(setModuleMember, { ...args, is_member: !args.is_member })]
      : [],
});

export const reorderModule = defineMutation({
  name: 'module.reorder',
  args: z.strictObject({ id, next_module_id: id.nullable() }),
  policy: onModule,
  run: (tx, args) => placePlan(tx, Module, args.id, args.next_module_id),
  undo: undoPlacing(Module),
});

export const archiveModule = defineMutation({
  name: 'module.archive',
  args: z.strictObject({ id, archived: z.boolean() }),
  policy: onModule,
  run: (tx, args) => setArchived(tx, Module, args),
  undo: undoArchiving(Module),
});

export const deleteModule = defineMutation({
  name: 'module.delete',
  args: z.strictObject({ id, expected: modulePatch.optional() }),
  policy: onModule,
  run: (tx, args) => deletePlan(tx, Module, 'module', args),
  undo: undoDeletion('module'),
});

/** Takes back a deletion, without the people who have left since. Its links have waited for it. */
export const restoreModule = defineMutation({
  name: 'module.restore',
  args: z.strictObject({ id }),
  policy: (tx, args) => demandModuleWork(tx, readDeleted(tx, Module, args.id).project_id),
  run(tx, args) {
    const module = takeFromTrash(tx, Module, args.id);
    tx.create(Module, { ...module, ...knownPeople(tx, module) });
  },
  undo: (_done, args): MutationCall[] => [callOf(deleteModule, args)],
});

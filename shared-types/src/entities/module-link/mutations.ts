import { z } from 'zod';
import { id } from '../../fields';
import { clashingField } from '../../refusal';
import { undoUpdate, unlessChanged } from '../../sync/expected-values';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import type { Transaction } from '../../sync/transaction';
import { issueLinkPatch, newIssueLink } from '../issue-link/mutations';
import { Module } from '../module/module';
import { onModule } from '../module/mutations';
import { ModuleLink } from './module-link';

function onLink(tx: Transaction, args: { id: string }): void {
  onModule(tx, { id: tx.read(ModuleLink, args.id).module_id });
}

function demandUnique(tx: Transaction, link: ModuleLink): void {
  const { project_id, module_id, url } = link;
  const same = tx.list(ModuleLink, { where: { project_id, module_id, url } });
  if (same.some((other) => other.id !== link.id))
    throw clashingField('url', 'This module already has a link to that address.');
}

export const createModuleLink = defineMutation({
  name: 'module_link.create',
  args: newIssueLink.extend({ id, module_id: id }),
  policy: (tx, args) => onModule(tx, { id: args.module_id }),
  run(tx, args) {
    const { project_id } = tx.read(Module, args.module_id);
    demandUnique(tx, tx.create(ModuleLink, { title: '', ...args, project_id }));
  },
  undo: (_done, args): MutationCall[] => [callOf(deleteModuleLink, { id: args.id })],
});

export const updateModuleLink = defineMutation({
  name: 'module_link.update',
  args: z.strictObject({ id, patch: issueLinkPatch, expected: issueLinkPatch.optional() }),
  policy: onLink,
  run(tx, { id: linkId, patch, expected }) {
    const link = tx.read(ModuleLink, linkId);
    demandUnique(tx, tx.update(ModuleLink, link, unlessChanged(link, patch, expected)));
  },
  undo: undoUpdate(ModuleLink),
});

export const deleteModuleLink = defineMutation({
  name: 'module_link.delete',
  args: z.strictObject({ id }),
  policy: onLink,
  run: (tx, args) => tx.remove(ModuleLink, args.id),
  undo(done, args): MutationCall[] {
    const link = done.changeOf(ModuleLink, args.id)?.before;
    if (!link) return [];
    const { module_id, url, title } = link;
    return [callOf(createModuleLink, { id: args.id, module_id, url, title })];
  },
});

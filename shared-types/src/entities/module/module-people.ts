import { invalidField } from '../../refusal';
import type { Transaction } from '../../sync/transaction';
import { knownAssignees } from '../issue/issue-references';
import { Module } from './module';

type People = Pick<Module, 'lead_id' | 'member_ids'>;

/** Of a module's lead and members, those who are in its project. */
export function knownPeople(tx: Transaction, { project_id, lead_id, member_ids }: Module): People {
  return {
    lead_id: knownAssignees(tx, project_id, lead_id ? [lead_id] : [])[0] ?? null,
    member_ids: knownAssignees(tx, project_id, member_ids),
  };
}

export function checkPeople(tx: Transaction, module: Module): void {
  const known = knownPeople(tx, module);
  if (known.lead_id !== module.lead_id)
    throw invalidField('lead_id', 'The lead must be a member of this project.');
  if (known.member_ids.length < module.member_ids.length)
    throw invalidField('member_ids', 'Only members of this project can be in its modules.');
}

/** For someone who leaves the project. */
export function dropFromModules(tx: Transaction, project_id: string, userId: string): void {
  for (const module of tx.list(Module, { where: { project_id } })) {
    const { lead_id, member_ids } = module;
    if (lead_id !== userId && !member_ids.includes(userId)) continue;
    tx.update(Module, module, {
      lead_id: lead_id === userId ? null : lead_id,
      member_ids: member_ids.filter((other) => other !== userId),
    });
  }
}

import { z } from 'zod';
import { can } from '../../access/permissions';
import { ADMIN, GUEST, roleSchema } from '../../access/roles';
import { id } from '../../fields';
import { notFound, Refusal } from '../../refusal';
import { undoUpdate, unlessChanged } from '../../sync/expected-values';
import { defineMutation } from '../../sync/mutation';
import type { Transaction } from '../../sync/transaction';
import { dropMembership } from '../project-member/mutations';
import { ProjectMember } from '../project-member/project-member';
import { Member, MemberContact } from './member';

function activeMember(tx: Transaction, memberId: string): Member {
  const member = tx.read(Member, memberId);
  if (!member.is_active) throw notFound(Member.noun);
  return member;
}

function keepAnAdmin(tx: Transaction): void {
  const admins = tx.list(Member, { where: { role: ADMIN, is_active: true } });
  if (admins.every((admin) => admin.is_deactivated)) {
    throw new Refusal('invalid', 'A workspace needs an admin. Make someone else an admin first.');
  }
}

export const memberPatch = z.strictObject({ role: roleSchema }).partial();

export const updateMember = defineMutation({
  name: 'member.update',
  args: z.strictObject({ id, patch: memberPatch, expected: memberPatch.optional() }),
  policy: (tx) => can.manageWorkspace.demand(tx.rights),
  run(tx, args) {
    const member = activeMember(tx, args.id);
    const { role } = tx.update(Member, member, unlessChanged(member, args.patch, args.expected));
    keepAnAdmin(tx);
    if (role !== GUEST) return;
    for (const membership of tx.list(ProjectMember, { where: { member_id: member.id } })) {
      tx.update(ProjectMember, membership, { role: GUEST });
    }
  },
  undo(done, args) {
    const memberships = done.changes().filter((change) => change.entity === ProjectMember);
    return [
      ...undoUpdate(Member)(done, args),
      ...memberships.flatMap((change) =>
        undoUpdate(ProjectMember)(done, { ...args, id: change.id }),
      ),
    ];
  },
});

/** Also how someone leaves. */
export const removeMember = defineMutation({
  name: 'member.remove',
  args: z.strictObject({ id }),
  policy(tx, args) {
    if (args.id !== tx.context.actor_id) can.manageWorkspace.demand(tx.rights);
  },
  run(tx, args) {
    tx.update(Member, activeMember(tx, args.id), { is_active: false });
    keepAnAdmin(tx);
    tx.remove(MemberContact, args.id);
    for (const membership of tx.list(ProjectMember, { where: { member_id: args.id } })) {
      dropMembership(tx, membership);
    }
  },
});

import { z } from 'zod';
import { can } from '../../access/permissions';
import { roleSchema } from '../../access/roles';
import { email, id } from '../../fields';
import { LIMITS } from '../../limits';
import { clashingField } from '../../refusal';
import { defineMutation } from '../../sync/mutation';
import { MemberContact } from '../member/member';
import { keepWithinSeats } from '../workspace-plan/seats';
import { Invitation } from './invitation';

/** Inviting an address again replaces its earlier invitation, whose link stops working. */
export const createInvitations = defineMutation({
  name: 'invitation.create',
  args: z.strictObject({
    invitations: z
      .array(z.strictObject({ id, email, role: roleSchema }))
      .min(1)
      .max(LIMITS.bulk),
    send_mail: z.boolean().optional(),
  }),
  policy: (tx) => can.manageWorkspace.demand(tx.rights),
  run(tx, args) {
    const members = new Set(tx.list(MemberContact, { where: {} }).map((row) => row.email));
    const open = new Map(tx.list(Invitation, { where: {} }).map((row) => [row.email, row.id]));
    for (const invitation of args.invitations) {
      if (members.has(invitation.email)) {
        throw clashingField('emails', `${invitation.email} is already a member.`);
      }
      const earlier = open.get(invitation.email);
      if (earlier) tx.remove(Invitation, earlier);
      const mail_status = args.send_mail ? 'owed' : null;
      open.set(invitation.email, tx.create(Invitation, { ...invitation, mail_status }).id);
    }
    // The server checks every change for this. Here the form learns of it at once.
    keepWithinSeats(tx, tx.changes());
  },
});

export const deleteInvitation = defineMutation({
  name: 'invitation.delete',
  args: z.strictObject({ id }),
  policy: (tx) => can.manageWorkspace.demand(tx.rights),
  run: (tx, args) => tx.remove(Invitation, tx.read(Invitation, args.id).id),
});

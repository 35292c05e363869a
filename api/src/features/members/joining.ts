import {
  fields,
  Invitation,
  Member,
  MemberContact,
  notFound,
  profileSchema,
  type Account,
  type Role,
  type Transaction,
} from '@slipway/shared-types';
import { z } from 'zod';
import { AS_SYSTEM, defineServerMutation } from '../../core/pipeline/server-transaction';
import { profileOf } from '../auth/accounts';

/** What a workspace learns of an account that enters it. */
export const entrantSchema = z.object({ email: fields.email, profile: profileSchema });
type Entrant = z.infer<typeof entrantSchema>;

export function entrantOf(account: Account): Entrant {
  return { email: account.email, profile: profileOf(account) };
}

/** Makes the actor a member. Someone who is one already keeps the role that they have. */
export function enrol(tx: Transaction, { email, profile }: Entrant, role: Role): void {
  const id = tx.context.actor_id;
  const member = tx.get(Member, id);
  if (member?.is_active) return;
  if (member) tx.update(Member, member, { ...profile, role, is_active: true });
  else tx.create(Member, { id, ...profile, role, is_bot: false, is_active: true });
  tx.create(MemberContact, { id, email });
}

/** Its route has checked the invitation's token. */
export const answerInvitation = defineServerMutation({
  name: 'invitation.answer',
  args: z.object({ id: fields.id, accepted: z.boolean(), entrant: entrantSchema }),
  ...AS_SYSTEM,
  run(tx, { id, accepted, entrant }) {
    const invitation = tx.get(Invitation, id);
    if (!invitation) throw notFound(Invitation.noun);
    // Someone who opens a link that they were only meant to pass on does not use it up.
    if (tx.rights.role !== null && entrant.email !== invitation.email) return;
    tx.remove(Invitation, id);
    if (accepted) enrol(tx, entrant, invitation.role);
  },
});

import {
  fields,
  Invitation,
  Member,
  MEMBER,
  MemberContact,
  notFound,
  profileSchema,
  Workspace,
  type Account,
  type Role,
  type Transaction,
  NoSeat,
} from '@slipway/shared-types';
import { z } from 'zod';
import { configOf } from '../../core/config/instance-config';
import { AS_SYSTEM, defineServerMutation } from '../../core/pipeline/server-transaction';
import type { Services } from '../../core/services';
import { isOfJoiningDomain, profileOf } from '../auth/accounts';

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

/** Someone who has left or been removed stays out. An open invitation decides the role. */
const joinUninvited = defineServerMutation({
  name: 'member.join_by_domain',
  args: entrantSchema,
  ...AS_SYSTEM,
  run(tx, entrant) {
    const { workspace_id, actor_id } = tx.context;
    if (tx.get(Member, actor_id) || !tx.get(Workspace, workspace_id)) return;
    const [invitation] = tx.list(Invitation, { where: { email: entrant.email } });
    if (invitation) tx.remove(Invitation, invitation.id);
    enrol(tx, entrant, invitation?.role ?? MEMBER);
  },
});

/** Lets a verified address of one of `JOIN_DOMAINS` into `JOIN_WORKSPACE`. */
export async function joinByDomain(services: Services, account: Account): Promise<void> {
  if (!account.is_email_verified) return;
  const config = await configOf(services);
  if (!config.JOIN_WORKSPACE || !isOfJoiningDomain(config, account.email)) return;
  const [workspace] = await services.tables.find(Workspace, { slug: config.JOIN_WORKSPACE });
  if (!workspace) return;
  const actor = { workspace_id: workspace.id, user_id: account.id };
  // Without a free seat they are still signed in, and a later sign-in tries again.
  await services.pipeline
    .mutate(actor, joinUninvited, entrantOf(account))
    .catch((error: unknown) => {
      if (!(error instanceof NoSeat)) throw error;
    });
}

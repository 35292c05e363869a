import {
  can,
  fields,
  Invitation,
  Member,
  ROLE_NAMES,
  roleSchema,
  Workspace,
} from '@slipway/shared-types';
import { z } from 'zod';
import { messageOf } from '../../core/config/start-error';
import type { RowJob } from '../../core/jobs/job';
import { mailerOf } from '../../core/mail/mailer';
import { AS_SYSTEM, defineServerMutation } from '../../core/pipeline/server-transaction';
import type { Services } from '../../core/services';
import { invitationUrl } from './invitation-token';

export const invitationPatch = z.strictObject({
  role: roleSchema.optional(),
  send_mail: z.boolean().optional().describe('True mails the link, also a second time'),
});

export const updateInvitation = defineServerMutation({
  name: 'invitation.update',
  args: invitationPatch.extend({ id: fields.id }),
  policy: (tx) => can.manageWorkspace.demand(tx.rights),
  run(tx, { id, role, send_mail }) {
    const mail = send_mail && ({ mail_status: 'owed', mail_error: null } as const);
    tx.update(Invitation, tx.read(Invitation, id), { ...(role && { role }), ...mail });
  },
});

const outcomeSchema = z.object({
  mail_status: z.enum(['sent', 'failed']).nullable(),
  mail_error: z.string().optional(),
});

const noteMail = defineServerMutation({
  name: 'invitation.mailed',
  args: outcomeSchema.extend({ id: fields.id }),
  ...AS_SYSTEM,
  run(tx, { id, ...outcome }) {
    const invitation = tx.get(Invitation, id);
    if (invitation) tx.update(Invitation, invitation, outcome);
  },
});

async function send(
  services: Services,
  invitation: Invitation,
): Promise<z.infer<typeof outcomeSchema>> {
  const { workspace_id, created_by, email, role } = invitation;
  const mailer = await mailerOf(services);
  const workspace = await services.tables.get(Workspace, workspace_id, workspace_id);
  const host = await services.tables.get(Member, workspace_id, created_by);
  if (!mailer || !workspace || !host) return { mail_status: null };
  const subject = `${host.display_name} invites you to ${workspace.name}`.replaceAll(/\s+/g, ' ');
  const link = invitationUrl(services, workspace.slug, invitation);
  const text = `${subject} on Slipway, with the role ${ROLE_NAMES[role]}.\n\nAccept or decline here:\n\n${link}`;
  try {
    await mailer.send({ to: email, subject, text });
    return { mail_status: 'sent' };
  } catch (error) {
    return { mail_status: 'failed', mail_error: messageOf(error) };
  }
}

/** A failure is shown beside the invitation, where an admin can send it again or copy its link. */
export const mailInvitationJob: RowJob<Invitation> = {
  name: 'mail an invitation',
  entity: Invitation,
  where: { mail_status: 'owed' },
  async runFor(services, invitation) {
    const { id, workspace_id, created_by: user_id } = invitation;
    const args = { id, ...(await send(services, invitation)) };
    await services.pipeline.mutate({ workspace_id, user_id }, noteMail, args, {
      isBackground: true,
    });
  },
};

import {
  can,
  createInvitations,
  deleteInvitation,
  fields,
  Invitation,
  invitationLinkSchema,
  invitationPreviewSchema,
  LIMITS,
  MEMBER,
  Refusal,
  roleSchema,
  Workspace,
  type InvitationLink,
  type InvitationPreview,
} from '@slipway/shared-types';
import { z } from 'zod';
import { isSameToken } from '../../core/config/secret';
import {
  publicRoute,
  userRoute,
  WORKSPACE_PATH,
  workspaceRoute,
  type Route,
} from '../../core/http/route';
import type { PublicScope } from '../../core/http/scopes';
import { readAccount } from '../auth/accounts';
import { currentPlan } from '../billing/current-plan';
import { invitationPatch, updateInvitation } from './invitation-mail';
import { invitationToken, invitationUrl } from './invitation-token';
import { answerInvitation, entrantOf } from './joining';
import { previewOf } from './own-invitations';

const JOIN_PATH = `${WORKSPACE_PATH}/invitations/{id}/join`;

function linkOf({ services, ctx, param }: PublicScope, invitation: Invitation): InvitationLink {
  const { id, email, role, created_at } = invitation;
  const token = invitationToken(services, invitation);
  const link = invitationUrl(services, param('slug'), invitation, ctx.req);
  return { id, email, role, created_at, token, link };
}

/** The token stands in for the read rule, and a wrong one tells nothing of what exists. */
async function openInvitation(
  { services, param }: PublicScope,
  token: string,
): Promise<InvitationPreview> {
  const { tables } = services;
  const [workspace] = await tables.find(Workspace, { slug: param('slug') });
  const invitation = workspace && (await tables.get(Invitation, workspace.id, param('id')));
  if (!invitation || !isSameToken(token, invitationToken(services, invitation))) {
    throw new Refusal(
      'not_found',
      'This invitation has been used or withdrawn, or its link is not whole.',
    );
  }
  return previewOf(invitation, workspace);
}

export const invitationRoutes: Route[] = [
  workspaceRoute({
    method: 'GET',
    path: '/invitations',
    summary: 'List open invitations, with their links',
    permission: can.manageWorkspace,
    answer: z.array(invitationLinkSchema),
    handle: async (request) =>
      (await request.reader.list(Invitation)).map((row) => linkOf(request, row)),
  }),
  workspaceRoute({
    method: 'POST',
    path: '/invitations',
    summary: 'Invite people',
    permission: can.manageWorkspace,
    body: z.strictObject({
      emails: z
        .array(z.strictObject({ email: fields.email, role: roleSchema.default(MEMBER) }))
        .min(1)
        .max(LIMITS.bulk),
      send_mail: z.boolean().default(true).describe('Where the server can send mail'),
    }),
    answer: z.array(invitationLinkSchema),
    status: 201,
    async handle(request) {
      const invitations = request.body.emails.map((one) => ({
        ...one,
        id: request.attempt.newId(),
      }));
      await request.mutate(createInvitations, { invitations, send_mail: request.body.send_mail });
      const open = new Map((await request.reader.list(Invitation)).map((row) => [row.id, row]));
      return invitations.flatMap(({ id }) => open.get(id) ?? []).map((row) => linkOf(request, row));
    },
  }),
  workspaceRoute({
    method: 'PATCH',
    path: '/invitations/{id}',
    summary: 'Change an invitation’s role, or mail it. Its link stays',
    permission: can.manageWorkspace,
    body: invitationPatch,
    answer: invitationLinkSchema,
    async handle(request) {
      const id = request.param('id');
      await request.mutate(updateInvitation, { ...request.body, id });
      return linkOf(request, await request.reader.read(Invitation, id));
    },
  }),
  workspaceRoute({
    method: 'GET',
    path: '/invite-check',
    summary: 'Read whether a seat is free',
    permission: can.manageWorkspace,
    answer: z.object({ invite_allowed: z.boolean() }),
    async handle(request) {
      const { occupied_seats, total_seats } = await currentPlan(request);
      return { invite_allowed: occupied_seats < (total_seats ?? Infinity) };
    },
  }),
  workspaceRoute({
    method: 'DELETE',
    path: '/invitations/{id}',
    summary: 'Withdraw an invitation',
    permission: can.manageWorkspace,
    handle: async ({ mutate, param }) => void (await mutate(deleteInvitation, { id: param('id') })),
  }),
  publicRoute({
    method: 'GET',
    path: JOIN_PATH,
    summary: 'Read an invitation by its token',
    query: z.strictObject({ token: z.string().default('') }),
    answer: invitationPreviewSchema,
    handle: (request) => openInvitation(request, request.query.token),
  }),
  userRoute({
    method: 'POST',
    path: JOIN_PATH,
    summary: 'Accept or decline an invitation',
    body: z.strictObject({ token: z.string().default(''), accepted: z.boolean().default(true) }),
    answer: invitationPreviewSchema,
    async handle(request) {
      const { services, caller, body, attempt } = request;
      const invitation = await openInvitation(request, body.token);
      const actor = { workspace_id: invitation.workspace.id, user_id: caller.user_id };
      const entrant = entrantOf(await readAccount(services, caller.user_id));
      const args = { id: invitation.id, accepted: body.accepted, entrant };
      await services.pipeline.mutate(actor, answerInvitation, args, {
        number: attempt.nextNumber(),
      });
      return invitation;
    },
  }),
];

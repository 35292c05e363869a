import {
  fields,
  Invitation,
  invitationPreviewSchema,
  notFound,
  Workspace,
  type InvitationPreview,
} from '@slipway/shared-types';
import { z } from 'zod';
import { userRoute, type Route } from '../../core/http/route';
import type { UserScope } from '../../core/http/scopes';
import { readAccount } from '../auth/accounts';
import { answerInvitation, entrantOf } from './joining';

const PATH = '/api/users/me/workspaces/invitations';

export function previewOf(
  { id, email, role }: Invitation,
  workspace: Workspace,
): InvitationPreview {
  return {
    id,
    email,
    role,
    workspace: { id: workspace.id, name: workspace.name, slug: workspace.slug },
  };
}

/** A verified address stands in for an invitation's token. */
export async function invitationsTo({ services, caller }: UserScope): Promise<InvitationPreview[]> {
  const { email, is_email_verified } = await readAccount(services, caller.user_id);
  if (!is_email_verified || caller.workspace_id) return [];
  const reading = (await services.tables.findEverywhere(Invitation, { email })).map(async (row) => {
    const workspace = await services.tables.get(Workspace, row.workspace_id, row.workspace_id);
    return workspace ? [previewOf(row, workspace)] : [];
  });
  return (await Promise.all(reading)).flat();
}

export const ownInvitationRoutes: Route[] = [
  userRoute({
    method: 'GET',
    path: PATH,
    summary: 'List the invitations to your address, once it is verified',
    answer: z.array(invitationPreviewSchema),
    handle: invitationsTo,
  }),
  userRoute({
    method: 'POST',
    path: PATH,
    summary: 'Accept some of those',
    body: z.strictObject({ invitations: fields.idList }),
    async handle(request) {
      const { services, caller, body } = request;
      const open = await invitationsTo(request);
      if (!body.invitations.every((id) => open.some((one) => one.id === id)))
        throw notFound(Invitation.noun);
      const entrant = entrantOf(await readAccount(services, caller.user_id));
      for (const { id, workspace } of open.filter((one) => body.invitations.includes(one.id))) {
        const actor = { workspace_id: workspace.id, user_id: caller.user_id };
        await services.pipeline.mutate(actor, answerInvitation, { id, accepted: true, entrant });
      }
    },
  }),
];

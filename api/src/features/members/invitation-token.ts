import type { IncomingMessage } from 'node:http';
import type { Invitation } from '@slipway/shared-types';
import type { Services } from '../../core/services';

/** The time is part of it, so an id that is used again does not bring an old link back to life. */
export function invitationToken(
  { secret }: Services,
  { workspace_id, id, created_at }: Invitation,
): string {
  return secret.derive('invitation', workspace_id, id, created_at).slice(0, 40);
}

export function invitationUrl(
  services: Services,
  slug: string,
  invitation: Invitation,
  request?: IncomingMessage,
): string {
  const token = invitationToken(services, invitation);
  const query = new URLSearchParams({ slug, invitation_id: invitation.id, token });
  return services.address.url(`/workspace-invitations?${query}`, request);
}

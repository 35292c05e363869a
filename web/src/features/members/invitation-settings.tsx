import {
  callOf,
  compareText,
  deleteInvitation,
  Invitation,
  type InvitationLink,
} from '@slipway/shared-types';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Mail, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { request, workspacePath } from '../../data/http';
import { useSession } from '../../data/session-context';
import { usePerform } from '../../data/use-perform';
import { useRows } from '../../data/use-rows';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Chip } from '../../ui/chip';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { CopyField } from '../../ui/copy-field';
import { errorMessage } from '../../ui/error-message';
import { IconButton } from '../../ui/icon-button';
import { SettingsSection } from '../../ui/settings-section';
import { toast } from '../../ui/toast';
import { useInstance } from '../auth/use-instance';
import { InviteForm } from './invite-form';
import { RoleSelect } from './role-select';

const MAIL_STATUS = { owed: 'Mailing…', sent: 'Mailed', failed: 'Not mailed' };

export function InvitationSettings(): ReactElement {
  const canMail = useInstance()?.config.is_smtp_configured;
  const { slug } = useSession();
  const { submit } = usePerform();
  const [revoking, setRevoking] = useState<Invitation | null>(null);
  const invitations = useRows(Invitation).toSorted(
    (a, b) => compareText(b.created_at, a.created_at) || compareText(a.email, b.email),
  );
  // A link is a secret and so in no row. It is asked for once the server has the invitation.
  const links = useQuery({
    queryKey: ['invitation-links', slug, Math.max(0, ...invitations.map(({ seq }) => seq))],
    queryFn: () => request<InvitationLink[]>('GET', `${workspacePath(slug)}/invitations/`),
    placeholderData: keepPreviousData,
  });
  const linkById = new Map(links.data?.map(({ id, link }) => [id, link]));

  function change({ id }: Invitation, patch: object): void {
    request('PATCH', `${workspacePath(slug)}/invitations/${id}/`, patch).catch((error: unknown) =>
      toast({
        kind: 'error',
        message: 'The invitation was not changed',
        detail: errorMessage(error),
      }),
    );
  }

  const retry = (
    <Button size="sm" onClick={() => links.refetch()}>
      Try again
    </Button>
  );
  return (
    <>
      <SettingsSection
        title="Invite people"
        description="Each person gets a link of their own, which is mailed if this Slipway can send mail."
      >
        <InviteForm />
      </SettingsSection>

      {links.error && invitations.length > 0 && (
        <Banner kind="error" action={retry}>
          The links could not be loaded. {links.error.message}
        </Banner>
      )}
      <SettingsSection title="Open invitations">
        {invitations.length === 0 && <p className="p-4 text-third">Nobody is waiting to join.</p>}
        {invitations.map((invitation) => {
          const link = linkById.get(invitation.id);
          return (
            <div key={invitation.id} className="flex flex-col gap-2 px-4 py-3">
              <div className="flex items-center gap-2 max-sm:flex-wrap">
                <span className="truncate font-medium max-sm:w-full">{invitation.email}</span>
                {invitation.mail_status && (
                  <Chip className="shrink-0">{MAIL_STATUS[invitation.mail_status]}</Chip>
                )}
                <div className="w-26 shrink-0 max-sm:me-auto sm:ms-auto">
                  <RoleSelect
                    label={`Role of ${invitation.email}`}
                    value={invitation.role}
                    onChange={(role) => change(invitation, { role })}
                  />
                </div>
                {canMail && (
                  <IconButton
                    label={`Mail the invitation to ${invitation.email}`}
                    onClick={() => change(invitation, { send_mail: true })}
                  >
                    <Mail />
                  </IconButton>
                )}
                <IconButton
                  label={`Revoke the invitation of ${invitation.email}`}
                  onClick={() => setRevoking(invitation)}
                >
                  <Trash2 />
                </IconButton>
              </div>
              {invitation.mail_error && <Banner kind="error">{invitation.mail_error}</Banner>}
              {link ? (
                <CopyField label={`Link for ${invitation.email}`} value={link} />
              ) : (
                <p className="flex h-8 items-center text-third">The link comes from the server…</p>
              )}
            </div>
          );
        })}
      </SettingsSection>
      {revoking && (
        <ConfirmDialog
          open
          onOpenChange={() => setRevoking(null)}
          title="Revoke this invitation?"
          consequence={`The link for ${revoking.email} stops working.`}
          confirmLabel="Revoke"
          onConfirm={() =>
            submit(callOf(deleteInvitation, { id: revoking.id }), { label: 'Invitation revoked' })
          }
        />
      )}
    </>
  );
}

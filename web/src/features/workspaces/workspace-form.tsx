import { invalidField, type InvitationPreview, type Workspace } from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { refreshUser } from '../../data/account';
import { absoluteUrl } from '../../data/address';
import { request } from '../../data/http';
import { useAnswer } from '../../data/use-answer';
import { useForm } from '../../data/use-form';
import { TextField } from '../../ui/text-field';
import { EntryForm } from '../auth/entry-form';
import { suggestSlug } from './suggest-slug';

const INVITATIONS = '/api/users/me/workspaces/invitations/';

interface WorkspaceFormProps {
  /** The user is now in this workspace. */
  onEntered(slug: string, isNew: boolean): unknown;
}

function JoinButton({
  invitation,
  onEntered,
}: WorkspaceFormProps & { invitation: InvitationPreview }): ReactElement {
  const form = useForm([], async () => {
    await request('POST', INVITATIONS, { invitations: [invitation.id] });
    await refreshUser();
    await onEntered(invitation.workspace.slug, false);
  });
  return (
    <EntryForm form={form} action="Accept and join">
      <p className="wrap-anywhere">
        You are invited to <bdi className="font-medium">{invitation.workspace.name}</bdi>.
      </p>
    </EntryForm>
  );
}

/** Offers the invitations that wait for the user, and a new workspace. */
export function WorkspaceForm({ onEntered }: WorkspaceFormProps): ReactElement {
  const invitations = useAnswer<InvitationPreview[]>(INVITATIONS).data ?? [];
  const [name, setName] = useState('');
  const [typedSlug, setSlug] = useState<string>();
  const slug = typedSlug ?? suggestSlug(name);
  const form = useForm(['name', 'slug'], async () => {
    if (name.trim() && !slug) throw invalidField('slug', 'Choose an address, such as acme.');
    const workspace = await request<Workspace>('POST', '/api/workspaces/', { name, slug });
    await refreshUser();
    await onEntered(workspace.slug, true);
  });

  return (
    <>
      {invitations.map((invitation) => (
        <JoinButton key={invitation.id} invitation={invitation} onEntered={onEntered} />
      ))}
      {invitations.length > 0 && <hr />}
      <EntryForm form={form} action="Create workspace">
        <TextField
          label="Workspace name"
          autoFocus
          value={name}
          error={form.errors.name}
          onChange={setName}
        />
        <TextField
          label="Address"
          hint={<span className="wrap-anywhere">{absoluteUrl(`/${slug || '…'}`)}</span>}
          error={form.errors.slug}
          autoCapitalize="none"
          spellCheck={false}
          value={slug}
          onChange={setSlug}
        />
      </EntryForm>
    </>
  );
}

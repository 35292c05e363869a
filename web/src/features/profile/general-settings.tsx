import type { Account } from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { changeAccount, refreshUser, signOut } from '../../data/account';
import { request } from '../../data/http';
import { changePicture, pictureUrl } from '../../data/pictures';
import { useForm } from '../../data/use-form';
import { Avatar } from '../../ui/avatar';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { PictureButtons } from '../../ui/picture-buttons';
import { SettingsRow, SettingsSection } from '../../ui/settings-section';
import { TextField } from '../../ui/text-field';
import { toast } from '../../ui/toast';
import { useSignedIn } from '../auth/use-signed-in';

const COVER_WIDTH = 1600;
const NAMES = [
  ['display_name', 'Display name'],
  ['first_name', 'First name'],
  ['last_name', 'Last name'],
] as const;

export function AvatarButtons({ account }: { account: Account }): ReactElement {
  return (
    <>
      <Avatar
        id={account.id}
        name={account.display_name}
        src={pictureUrl(account.avatar_url)}
        size="lg"
        decorative
      />
      <PictureButtons
        noun="avatar"
        isSet={Boolean(account.avatar_url)}
        onChange={(file) => changePicture('/api/users/me/avatar/', file).then(refreshUser)}
      />
    </>
  );
}

export function GeneralSettings(): ReactElement {
  const { account } = useSignedIn();
  const [patch, setPatch] = useState<Partial<Account>>({});
  const [isLeaving, setLeaving] = useState(false);
  const cover = pictureUrl(account.cover_image_url);
  const form = useForm(
    NAMES.map(([field]) => field),
    async () => {
      await changeAccount(patch);
      setPatch({});
      toast({ kind: 'success', message: 'Profile updated' });
    },
  );

  return (
    <>
      <SettingsSection
        title="Name"
        description="Everyone in your workspaces sees your display name."
      >
        <form onSubmit={form.onSubmit} className="flex flex-col gap-4 p-4">
          <div className="grid gap-4 sm:grid-cols-3">
            {NAMES.map(([field, label]) => (
              <TextField
                key={field}
                label={label}
                value={patch[field] ?? account[field]}
                error={form.errors[field]}
                onChange={(value) => setPatch({ ...patch, [field]: value })}
              />
            ))}
          </div>
          {form.error && <Banner kind="error">{form.error}</Banner>}
          <Button
            type="submit"
            variant="primary"
            className="self-end"
            busy={form.isBusy}
            disabled={Object.keys(patch).length === 0}
          >
            Save changes
          </Button>
        </form>
      </SettingsSection>
      <SettingsSection title="Pictures">
        <SettingsRow label="Avatar" description="PNG, JPEG, GIF or WebP.">
          <AvatarButtons account={account} />
        </SettingsRow>
        <SettingsRow label="Cover" description="At the top of your profile page.">
          {cover && <img src={cover} alt="" className="h-8 w-20 rounded-md object-cover" />}
          <PictureButtons
            noun="cover"
            isSet={Boolean(cover)}
            onChange={(file) =>
              changePicture('/api/users/me/cover/', file, COVER_WIDTH).then(refreshUser)
            }
          />
        </SettingsRow>
      </SettingsSection>
      <SettingsSection title="Danger zone" danger>
        <SettingsRow label="Deactivate account" description="Your past work keeps your name.">
          <Button variant="danger" onClick={() => setLeaving(true)}>
            Deactivate account
          </Button>
        </SettingsRow>
      </SettingsSection>
      <ConfirmDialog
        open={isLeaving}
        onOpenChange={setLeaving}
        title="Deactivate your account?"
        consequence="You are signed out everywhere, your API tokens end, and changes that this browser has not sent are lost. Only an admin of this Slipway can bring the account back."
        confirmLabel="Deactivate"
        typeToConfirm={account.email}
        onConfirm={() => signOut(() => request('DELETE', '/api/users/me/'))}
      />
    </>
  );
}

import type { Device, Identity } from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { enter } from '../../data/account';
import { request } from '../../data/http';
import { useAnswer } from '../../data/use-answer';
import { useForm } from '../../data/use-form';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Chip } from '../../ui/chip';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { Loaded } from '../../ui/loaded';
import { formatInstant } from '../../ui/locale';
import { SettingsRow, SettingsSection } from '../../ui/settings-section';
import { toast } from '../../ui/toast';
import { PasswordField } from '../auth/entry-fields';
import { useInstance } from '../auth/use-instance';
import { useSignedIn } from '../auth/use-signed-in';
import { CodeDialog } from './code-dialog';
import { SecondFactorSettings } from './second-factor-settings';

const DEVICES = '/api/users/me/sessions/';
const VERIFICATION = '/api/users/me/email-verification/';

function AddressSection(): ReactElement {
  const { email, is_email_verified } = useSignedIn().account;
  const providers = useInstance()?.config.providers;
  const identities = useAnswer<Identity[]>('/api/users/me/accounts/');
  const [isAsking, setAsking] = useState(false);
  const mailing = useForm([], () => request('POST', VERIFICATION).then(() => setAsking(true)));
  return (
    <>
      <SettingsSection title="E-mail address">
        <SettingsRow
          label={email}
          description={
            !is_email_verified &&
            'Single sign-on can join this account only once the address is verified.'
          }
        >
          {is_email_verified ? (
            <Chip tone="success">Verified</Chip>
          ) : (
            <Button busy={mailing.isBusy} onClick={mailing.onSubmit}>
              Verify address
            </Button>
          )}
        </SettingsRow>
        {identities.data?.map(({ id, provider, created_at }) => (
          <SettingsRow
            key={id}
            label={`Linked to ${providers?.find((one) => one.id === provider)?.name ?? provider}`}
            description={`Since ${formatInstant(created_at)}`}
          />
        ))}
      </SettingsSection>
      {mailing.error && <Banner kind="error">{mailing.error}</Banner>}
      {isAsking && (
        <CodeDialog
          title="Verify your address"
          description={`Enter the code that we have mailed to ${email}.`}
          onCode={(code) => enter(`${VERIFICATION}confirm/`, { code })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

function PasswordSection({ onChanged }: { onChanged(): unknown }): ReactElement {
  const isFirst = useSignedIn().account.is_password_autoset;
  const [old_password, setOld] = useState('');
  const [password, setPassword] = useState('');
  const form = useForm(['old_password', 'new_password', 'password'], async () => {
    if (isFirst) await enter('/auth/set-password/', { password });
    else await enter('/auth/change-password/', { old_password, new_password: password });
    setOld('');
    setPassword('');
    toast({ kind: 'success', message: 'Password saved' });
    await onChanged();
  });
  return (
    <SettingsSection
      title="Password"
      description={
        isFirst
          ? 'You have none yet.'
          : 'Changing it signs out your other devices, and ends your API tokens.'
      }
    >
      <form onSubmit={form.onSubmit} className="flex flex-col gap-4 p-4">
        <div className="grid gap-4 sm:grid-cols-2">
          {!isFirst && (
            <PasswordField
              label="Present password"
              value={old_password}
              error={form.errors.old_password}
              onChange={setOld}
            />
          )}
          <PasswordField
            isNew
            label="New password"
            value={password}
            error={form.errors.new_password ?? form.errors.password}
            onChange={setPassword}
          />
        </div>
        {form.error && <Banner kind="error">{form.error}</Banner>}
        <Button type="submit" variant="primary" className="self-end" busy={form.isBusy}>
          {isFirst ? 'Set password' : 'Change password'}
        </Button>
      </form>
    </SettingsSection>
  );
}

export function SecuritySettings(): ReactElement {
  const devices = useAnswer<Device[]>(DEVICES);
  const [ending, setEnding] = useState<Device>();
  return (
    <>
      <AddressSection />
      <PasswordSection onChanged={devices.refetch} />
      <SecondFactorSettings />
      <SettingsSection title="Signed-in devices">
        <Loaded query={devices}>
          {(all) =>
            all.map((device) => (
              <SettingsRow
                key={device.id}
                label={device.name}
                description={[device.ip, `Active ${formatInstant(device.last_seen_at)}`]
                  .filter(Boolean)
                  .join(' · ')}
              >
                {device.is_current ? (
                  <Chip>This device</Chip>
                ) : (
                  <Button aria-label={`Sign out ${device.name}`} onClick={() => setEnding(device)}>
                    Sign out
                  </Button>
                )}
              </SettingsRow>
            ))
          }
        </Loaded>
      </SettingsSection>
      {ending && (
        <ConfirmDialog
          open
          onOpenChange={() => setEnding(undefined)}
          title={`Sign out ${ending.name}?`}
          consequence="Its open tabs lose access at once."
          confirmLabel="Sign out"
          onConfirm={() =>
            request('DELETE', `${DEVICES}${ending.id}/`).then(() => devices.refetch())
          }
        />
      )}
    </>
  );
}

import { useState, type ReactElement } from 'react';
import { request } from '../../data/http';
import { useForm } from '../../data/use-form';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { SettingsSection } from '../../ui/settings-section';
import { EmailField } from '../auth/entry-fields';
import { useSignedIn } from '../auth/use-signed-in';
import { ConfigForm } from './config-form';

const FIELDS = [
  { key: 'SMTP_URL', label: 'Server', hint: 'Such as smtps://user:password@mail.example.com' },
  { key: 'MAIL_FROM', label: 'Sender', hint: 'Such as Slipway <slipway@example.com>' },
];

export function MailSettings(): ReactElement {
  const [receiver_email, setReceiver] = useState(useSignedIn().account.email);
  const [result, setResult] = useState<{ is_accepted: boolean; answer: string }>();
  const form = useForm(['receiver_email'], async () => {
    setResult(undefined);
    setResult(await request('POST', '/api/instances/email-credentials-check/', { receiver_email }));
  });
  return (
    <>
      <ConfigForm
        title="Mail"
        description="For codes, password links, invitations and notifications."
        fields={FIELDS}
      />
      <SettingsSection title="Test" description="It uses what is saved above.">
        <form onSubmit={form.onSubmit} className="flex flex-col gap-4 p-4">
          <EmailField
            label="Send to"
            value={receiver_email}
            error={form.errors.receiver_email}
            onChange={setReceiver}
          />
          {form.error && <Banner kind="error">{form.error}</Banner>}
          {result && (
            <Banner kind={result.is_accepted ? 'success' : 'error'}>
              {result.is_accepted ? 'The server took the mail:' : 'The mail was not sent:'}{' '}
              <samp>{result.answer}</samp>
            </Banner>
          )}
          <Button type="submit" className="self-end" busy={form.isBusy}>
            Send a test mail
          </Button>
        </form>
      </SettingsSection>
    </>
  );
}

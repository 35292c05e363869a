import type { RecoveryCodes, TotpSetup } from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { renderSVG } from 'uqr';
import { refreshUser } from '../../data/account';
import { request } from '../../data/http';
import { useForm } from '../../data/use-form';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { CopyField } from '../../ui/copy-field';
import { Dialog, DialogFooter } from '../../ui/dialog';
import { saveFile } from '../../ui/save-file';
import { SettingsRow, SettingsSection } from '../../ui/settings-section';
import { useSignedIn } from '../auth/use-signed-in';
import { CodeDialog } from './code-dialog';

const PATH = '/api/users/me/second-factor/';
const PROOF = 'Enter the code from your authenticator app, or a recovery code.';

export function SecondFactorSettings(): ReactElement {
  const isOn = useSignedIn().account.has_second_factor;
  const [setup, setSetup] = useState<TotpSetup>();
  const [asking, setAsking] = useState<'off' | 'codes'>();
  const [codes, setCodes] = useState<string[]>();
  const starting = useForm([], async () => setSetup(await request('POST', PATH)));

  async function showCodes(path: string, code: string): Promise<void> {
    setCodes((await request<RecoveryCodes>('POST', PATH + path, { code })).recovery_codes);
    await refreshUser();
  }

  return (
    <>
      <SettingsSection title="Two-step sign-in">
        <SettingsRow
          label={isOn ? 'On' : 'Off'}
          description="When it is on, every way of signing in also asks for a code from an authenticator app."
        >
          {isOn && <Button onClick={() => setAsking('codes')}>New recovery codes</Button>}
          <Button
            busy={starting.isBusy}
            onClick={isOn ? () => setAsking('off') : starting.onSubmit}
          >
            {isOn ? 'Switch off' : 'Switch on'}
          </Button>
        </SettingsRow>
      </SettingsSection>
      {starting.error && <Banner kind="error">{starting.error}</Banner>}
      {setup && (
        <CodeDialog
          title="Set up your authenticator app"
          description="Scan this with the app, or give it the key. Then enter the code that it shows."
          onCode={(code) => showCodes('confirm/', code)}
          onClose={() => setSetup(undefined)}
        >
          <img
            src={`data:image/svg+xml,${encodeURIComponent(renderSVG(setup.uri, { border: 3 }))}`}
            alt="QR code of the key"
            className="size-44 self-center rounded-md"
          />
          <CopyField label="Key" value={setup.secret} />
        </CodeDialog>
      )}
      {asking && (
        <CodeDialog
          title={asking === 'off' ? 'Switch off two-step sign-in' : 'Replace your recovery codes'}
          description={PROOF}
          onCode={(code) =>
            asking === 'off'
              ? request('DELETE', PATH, { code }).then(refreshUser)
              : showCodes('recovery-codes/', code)
          }
          onClose={() => setAsking(undefined)}
        />
      )}
      {codes && !setup && !asking && (
        <Dialog
          open
          size="sm"
          onOpenChange={() => setCodes(undefined)}
          title="Your recovery codes"
          description="Each stands in for the app once. They are not shown again, so keep them somewhere safe."
        >
          <ul aria-label="Recovery codes" className="rounded-lg border p-3 text-center font-mono">
            {codes.map((code) => (
              <li key={code}>{code}</li>
            ))}
          </ul>
          <DialogFooter>
            <Button
              onClick={() => saveFile('slipway-recovery-codes.txt', new Blob([codes.join('\n')]))}
            >
              Download
            </Button>
            <Button variant="primary" onClick={() => setCodes(undefined)}>
              Done
            </Button>
          </DialogFooter>
        </Dialog>
      )}
    </>
  );
}

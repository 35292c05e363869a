import { IMPORT_SERVICES, type ServiceConnection } from '@slipway/shared-types';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, type ReactElement } from 'react';
import { useForm } from '../../../data/use-form';
import { Banner } from '../../../ui/banner';
import { Button } from '../../../ui/button';
import { tryConnecting } from './connect-failure';
import { SourceHeading } from './source-heading';
import { TokenForm } from './token-form';
import { TRACKERS } from './trackers';
import { useConnection, useImportPlace, type Silo } from './use-silo';

interface ConnectProps {
  silo: Silo;
  connection: ServiceConnection;
}

function OAuthForm({ silo, onToken }: { silo: Silo; onToken(): void }): ReactElement {
  const { brand } = TRACKERS[silo.service];
  const [isWaiting, setWaiting] = useState(false);
  const queries = useQueryClient();
  useConnection(silo, isWaiting);
  // A dead token that the other window replaces leaves the connection looking the same.
  useEffect(() => {
    if (!isWaiting) return undefined;
    const verify = (): void => void queries.invalidateQueries({ queryKey: silo.key });
    window.addEventListener('focus', verify);
    return () => window.removeEventListener('focus', verify);
  }, [isWaiting, queries, silo.key]);

  async function authorize(): Promise<void> {
    // Opened before the request, while the click still allows it. If it is blocked, this one goes.
    const other = silo.service === 'asana' ? window.open() : null;
    if (other) other.opener = null;
    try {
      const { url } = await silo.post<{ url: string }>(`${silo.service}/auth/url`);
      (other ?? window).location.assign(url);
      setWaiting(other !== null);
    } catch (error) {
      other?.close();
      throw error;
    }
  }
  const form = useForm([], () => tryConnecting(silo.service, authorize));
  return (
    <form onSubmit={form.onSubmit} className="flex flex-col gap-4 p-4">
      <p className="text-second">
        {brand} asks you to grant access
        {silo.service === 'asana' ? ', in a new window.' : ', and then sends you back here.'}
      </p>
      {isWaiting && <Banner kind="info">Go on in the window that has opened.</Banner>}
      <div className="flex flex-wrap justify-end gap-2">
        <Button variant="ghost" onClick={onToken}>
          Use a token instead
        </Button>
        <Button type="submit" variant="primary" busy={form.isBusy}>
          {form.isBusy ? 'Authorizing' : `Connect ${brand}`}
        </Button>
      </div>
    </form>
  );
}

/** OAuth where the instance has it, and a token otherwise. */
export function ConnectForm({ silo, connection }: ConnectProps): ReactElement {
  const [prefersToken, setPrefersToken] = useState(false);
  const [{ source, job }, go] = useImportPlace();
  return (
    <div className="rounded-lg border">
      {connection.isOAuthEnabled && !prefersToken ? (
        <OAuthForm silo={silo} onToken={() => setPrefersToken(true)} />
      ) : (
        <TokenForm silo={silo} site={connection.site} onConnected={() => go({ source, job })} />
      )}
    </div>
  );
}

export function ConnectScreen({ silo, connection }: ConnectProps): ReactElement {
  const name = silo.service === 'jira' ? TRACKERS.jira.brand : IMPORT_SERVICES[silo.service].name;
  return (
    <>
      <SourceHeading
        source={silo.service}
        title={`${name} to Slipway Migration Assistant`}
        description="Slipway only reads. Your token is stored encrypted, and only you can use it."
      />
      <ConnectForm silo={silo} connection={connection} />
    </>
  );
}

import { CODE_HOSTS, type CodeConnection, type CodeHost } from '@slipway/shared-types';
import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { SettingsSection } from '../../ui/settings-section';
import { TimeAgo } from '../../ui/time-ago';
import { ConnectDialog, connectionsPath, WebhookDialog } from './code-host-dialogs';
import { LastErrorBanner } from './last-error';
import { RepositorySyncs } from './repository-syncs';
import { SettingLine } from './setting-line';
import { useChange } from './use-change';

interface ConnectionProps {
  connection: CodeConnection;
  onShowWebhook: () => void;
}

function Connection({ connection, onShowWebhook }: ConnectionProps): ReactElement {
  const { id, host, base_url, last_event_at, last_error } = connection;
  const path = `${connectionsPath(useSession().slug)}${id}/`;
  const server = base_url.replace(/^https?:\/\//, '');
  const { save, apply } = useChange();
  const [isLeaving, setLeaving] = useState(false);
  return (
    <>
      <SettingLine
        title={server}
        text={
          last_event_at ? (
            <>
              Last event <TimeAgo time={last_event_at} /> ago
            </>
          ) : (
            `No event yet. Add the webhook in ${CODE_HOSTS[host].name}.`
          )
        }
      >
        <Button size="sm" onClick={onShowWebhook}>
          Webhook
        </Button>
        <Button size="sm" aria-label={`Disconnect ${server}`} onClick={() => setLeaving(true)}>
          Disconnect
        </Button>
      </SettingLine>
      <LastErrorBanner
        error={last_error}
        onDismiss={() => apply('PATCH', path, { last_error: null })}
      />
      {host === 'github' && <RepositorySyncs connection={connection} />}
      <ConfirmDialog
        open={isLeaving}
        onOpenChange={setLeaving}
        title={`Disconnect ${server}?`}
        consequence={`Its webhooks ${host === 'github' ? 'and repository syncs ' : ''}stop working. Issues keep their links.`}
        confirmLabel="Disconnect"
        onConfirm={() => save('DELETE', path)}
      />
    </>
  );
}

interface CodeHostSectionProps {
  host: CodeHost;
  connections: CodeConnection[];
}

export function CodeHostSection({ host, connections }: CodeHostSectionProps): ReactElement {
  const { name, request } = CODE_HOSTS[host];
  const [isConnecting, setConnecting] = useState(false);
  const [shown, setShown] = useState<CodeConnection>();
  const connect = (): void => setConnecting(true);
  return (
    <>
      <SettingsSection
        title={name}
        description={`A key such as ENG-12 in a branch, commit or ${request} links it to the issue.`}
        action={
          connections.length > 0 && (
            <Button
              size="sm"
              variant="ghost"
              icon={<Plus />}
              aria-label={`Add a server of ${name}`}
              onClick={connect}
            >
              Add a server
            </Button>
          )
        }
      >
        {connections.length === 0 && (
          <SettingLine
            title="Not connected"
            text={`You get an address and a secret for a webhook in ${name}.`}
          >
            <Button size="sm" variant="primary" onClick={connect}>
              Connect {name}
            </Button>
          </SettingLine>
        )}
        {connections.map((connection) => (
          <Connection
            key={connection.id}
            connection={connection}
            onShowWebhook={() => setShown(connection)}
          />
        ))}
      </SettingsSection>
      {isConnecting && (
        <ConnectDialog host={host} onConnected={setShown} onClose={() => setConnecting(false)} />
      )}
      {shown && <WebhookDialog connection={shown} onClose={() => setShown(undefined)} />}
    </>
  );
}

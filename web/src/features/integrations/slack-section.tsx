import type { SlackAppStatus } from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { useCurrentUser } from '../../data/account';
import { absoluteUrl } from '../../data/address';
import { workspacePath } from '../../data/http';
import { useAnswer } from '../../data/use-answer';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { Loaded } from '../../ui/loaded';
import { SettingsSection } from '../../ui/settings-section';
import { useCurrentWorkspace } from '../workspaces/use-current-workspace';
import { LastErrorBanner, STATUS_REFRESH_MS } from './last-error';
import { SettingLine } from './setting-line';
import { SLACK, SlackConnect } from './slack-connect';
import { SlackFeeds } from './slack-feeds';
import { useChange } from './use-change';

function NotSetUp(): ReactElement {
  const isInstanceAdmin = useCurrentUser()?.account.is_instance_admin;
  return (
    <SettingLine
      title="This server has no Slack app yet"
      text={`${isInstanceAdmin ? 'Make' : 'Ask the server’s admin to make'} one from Slipway’s manifest, and enter its credentials under Instance admin.`}
    >
      {isInstanceAdmin && (
        <Button asChild size="sm">
          <a href={absoluteUrl('/god-mode/slack')}>Set up the app</a>
        </Button>
      )}
    </SettingLine>
  );
}

function Connected({ status }: { status: SlackAppStatus }): ReactElement {
  const { id: workspaceId, slug } = useCurrentWorkspace();
  const { connectionId, teamName, lastError } = status;
  const { save, apply } = useChange();
  const [isLeaving, setLeaving] = useState(false);
  return (
    <>
      <SettingLine
        title={`Connected to ${teamName}`}
        text="Everyone connects their own account under Connected accounts."
      >
        {lastError && (
          <SlackConnect kind="app" variant="secondary">
            Connect again
          </SlackConnect>
        )}
        <Button size="sm" aria-label="Disconnect Slack" onClick={() => setLeaving(true)}>
          Disconnect
        </Button>
      </SettingLine>
      <LastErrorBanner
        error={lastError}
        onDismiss={() => apply('DELETE', `${workspacePath(slug)}/slack/last-error/`)}
      />
      <SlackFeeds />
      <ConfirmDialog
        open={isLeaving}
        onOpenChange={setLeaving}
        title={`Disconnect ${teamName}?`}
        consequence="The choice of channels and every member’s own connection are removed."
        confirmLabel="Disconnect"
        onConfirm={() => save('POST', `${SLACK}/app/disconnect`, { workspaceId, connectionId })}
      />
    </>
  );
}

export function SlackSection(): ReactElement {
  const path = `${SLACK}/app/status/${useCurrentWorkspace().id}`;
  const query = useAnswer<SlackAppStatus>(path, STATUS_REFRESH_MS);
  function content(status: SlackAppStatus): ReactElement {
    if (status.isConnected) return <Connected status={status} />;
    if (!status.isConfigured) return <NotSetUp />;
    return (
      <SettingLine
        title="Not connected"
        text="Slack asks you to add the Slipway app to a workspace."
      >
        <SlackConnect kind="app">Connect Slack</SlackConnect>
      </SettingLine>
    );
  }
  return (
    <SettingsSection
      title="Slack"
      description="Project updates in channels, notifications as direct messages, new issues and link previews."
    >
      <Loaded query={query}>{content}</Loaded>
    </SettingsSection>
  );
}

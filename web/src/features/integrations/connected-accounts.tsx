import { can, type SlackUserStatus } from '@slipway/shared-types';
import { MessageSquare } from 'lucide-react';
import type { ReactElement } from 'react';
import { workspacePath } from '../../data/http';
import { useSession } from '../../data/session-context';
import { useAnswer } from '../../data/use-answer';
import { useRights } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { Loaded } from '../../ui/loaded';
import { SettingsRow, SettingsSection } from '../../ui/settings-section';
import { Switch } from '../../ui/switch';
import { useCurrentWorkspace } from '../workspaces/use-current-workspace';
import { ConnectFailure, LastErrorBanner } from './last-error';
import { SettingLine } from './setting-line';
import { SLACK, SlackConnect } from './slack-connect';
import { useChange } from './use-change';

function SlackAccount({ status }: { status: SlackUserStatus }): ReactElement {
  const { slug } = useSession();
  const workspaceId = useCurrentWorkspace().id;
  const isAdmin = can.manageWorkspace(useRights());
  const { apply } = useChange();
  if (status.teamName === null) {
    return (
      <EmptyState
        icon={<MessageSquare />}
        title="This workspace is not connected to Slack"
        text={`${isAdmin ? 'Connect' : 'Ask an admin to connect'} it under Integrations first.`}
      />
    );
  }
  if (!status.isConnected) {
    return (
      <SettingLine title="Not connected" text={`Sign in to your account in ${status.teamName}.`}>
        <SlackConnect kind="user">Connect your account</SlackConnect>
      </SettingLine>
    );
  }
  return (
    <>
      <SettingLine
        title={`Connected to ${status.teamName}`}
        text="Type /slipway help in Slack to see what it can do."
      >
        <Button
          size="sm"
          onClick={() => apply('POST', `${SLACK}/user/disconnect`, { workspaceId })}
        >
          Disconnect
        </Button>
      </SettingLine>
      <SettingsRow
        label="Direct messages"
        description="Whatever reaches your inbox also comes in Slack."
      >
        <Switch
          checked={status.notifies}
          onCheckedChange={(notifies) =>
            apply('PATCH', `${workspacePath(slug)}/slack/account/`, { notifies })
          }
        />
      </SettingsRow>
      <LastErrorBanner error={status.lastError} />
    </>
  );
}

export function ConnectedAccounts(): ReactElement {
  const path = `${SLACK}/user/status/${useCurrentWorkspace().id}/${useSession().userId}`;
  const status = useAnswer<SlackUserStatus>(path);
  return (
    <>
      <ConnectFailure />
      <SettingsSection
        title="Slack"
        description="Get your notifications, create issues and share links with a preview, all as yourself."
      >
        <Loaded query={status}>{(loaded) => <SlackAccount status={loaded} />}</Loaded>
      </SettingsSection>
    </>
  );
}

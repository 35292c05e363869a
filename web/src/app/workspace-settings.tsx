import { can } from '@slipway/shared-types';
import {
  Bell,
  Blocks,
  CircleDashed,
  Clock,
  CreditCard,
  Download,
  Import,
  KeyRound,
  Plug,
  ScrollText,
  Settings2,
  UserPlus,
  Users,
  Webhook,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { useRights } from '../data/use-rows';
import { WorkspaceAuditLog } from '../features/audit/workspace-audit-log';
import { BillingSettings } from '../features/billing/billing-settings';
import { ExportSettings } from '../features/exports/export-settings';
import { WorkspaceImports } from '../features/imports/live/workspace-imports';
import { NotificationSettings } from '../features/inbox/notification-settings';
import { ConnectedAccounts } from '../features/integrations/connected-accounts';
import { IntegrationSettings } from '../features/integrations/integration-settings';
import { InvitationSettings } from '../features/members/invitation-settings';
import { WorkspaceMembers } from '../features/members/workspace-members';
import { ProjectStateSettings } from '../features/project-states/project-state-settings';
import { TokenSettings } from '../features/tokens/token-settings';
import { WorklogReport } from '../features/worklogs/worklog-report';
import { WebhookSettings } from '../features/webhooks/webhook-settings';
import { useCurrentWorkspace } from '../features/workspaces/use-current-workspace';
import { WorkspaceGeneral } from '../features/workspaces/workspace-general';
import { SettingsScreen } from './settings-screen';

export function WorkspaceSettings(): ReactElement {
  const rights = useRights();
  return (
    <SettingsScreen
      owner={useCurrentWorkspace().name}
      parts={[
        { section: 'general', label: 'General', icon: Settings2, content: WorkspaceGeneral },
        {
          section: 'members',
          label: 'Members',
          icon: Users,
          content: WorkspaceMembers,
          isHidden: !can.manageWorkspace(rights),
        },
        {
          section: 'invitations',
          label: 'Invitations',
          icon: UserPlus,
          content: InvitationSettings,
          isHidden: !can.manageWorkspace(rights),
        },
        {
          section: 'project-states',
          label: 'Project states',
          icon: CircleDashed,
          content: ProjectStateSettings,
          needs: 'PROJECT_GROUPING',
          isHidden: !can.manageWorkspace(rights),
        },
        {
          section: 'billing',
          label: 'Billing',
          icon: CreditCard,
          content: BillingSettings,
          isHidden: !rights.tier || !can.manageWorkspace(rights),
        },
        {
          section: 'notifications',
          label: 'Notifications',
          icon: Bell,
          content: NotificationSettings,
        },
        {
          section: 'connected-accounts',
          label: 'Connected accounts',
          icon: Plug,
          content: ConnectedAccounts,
        },
        {
          section: 'integrations',
          label: 'Integrations',
          icon: Blocks,
          content: IntegrationSettings,
          needs: 'INTEGRATIONS',
          isHidden: !can.manageWorkspace(rights),
        },
        {
          section: 'imports',
          label: 'Imports',
          icon: Import,
          content: WorkspaceImports,
          needs: 'IMPORTERS',
          isHidden: !can.manageWorkspace(rights),
        },
        {
          section: 'exports',
          label: 'Exports',
          icon: Download,
          content: ExportSettings,
          isHidden: !can.manageWorkspace(rights),
        },
        {
          section: 'worklogs',
          label: 'Worklogs',
          icon: Clock,
          content: WorklogReport,
          needs: 'ISSUE_WORKLOG',
          isHidden: !can.manageWorkspace(rights),
        },
        {
          section: 'api-tokens',
          label: 'API tokens',
          icon: KeyRound,
          content: TokenSettings,
          isHidden: !can.useTokens(rights),
        },
        {
          section: 'webhooks',
          label: 'Webhooks',
          icon: Webhook,
          content: WebhookSettings,
          isHidden: !can.manageWorkspace(rights),
        },
        {
          section: 'audit-log',
          label: 'Audit log',
          icon: ScrollText,
          content: WorkspaceAuditLog,
          needs: 'AUDIT_LOG',
          isHidden: !can.manageWorkspace(rights),
        },
      ]}
    />
  );
}

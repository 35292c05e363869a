import { can } from '@slipway/shared-types';
import { Navigate, useParams } from '@tanstack/react-router';
import {
  Bell,
  Blocks,
  CircleDashed,
  CircleUserRound,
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
import { MembershipSettings } from '../features/workspaces/membership-settings';
import { useCurrentWorkspace } from '../features/workspaces/use-current-workspace';
import { WorkspaceGeneral } from '../features/workspaces/workspace-general';
import { SettingsScreen } from './settings-screen';

export function WorkspaceSettings(): ReactElement {
  const { name } = useCurrentWorkspace();
  const rights = useRights();
  const isAdmin = can.manageWorkspace(rights);
  const { section } = useParams({ strict: false });
  // Each role has one of these two, and a role can change while it is open.
  const [first, other] = isAdmin ? ['general', 'membership'] : ['membership', 'general'];
  if (section === other) return <Navigate to="." params={{ section: first }} replace />;
  return (
    <SettingsScreen
      owner={name}
      parts={[
        {
          section: 'general',
          label: 'General',
          icon: Settings2,
          content: WorkspaceGeneral,
          isHidden: !isAdmin,
        },
        {
          section: 'membership',
          label: 'Membership',
          icon: CircleUserRound,
          content: MembershipSettings,
          isHidden: isAdmin,
        },
        {
          section: 'members',
          label: 'Members',
          icon: Users,
          content: WorkspaceMembers,
          isHidden: !isAdmin,
        },
        {
          section: 'invitations',
          label: 'Invitations',
          icon: UserPlus,
          content: InvitationSettings,
          isHidden: !isAdmin,
        },
        {
          section: 'project-states',
          label: 'Project states',
          icon: CircleDashed,
          content: ProjectStateSettings,
          needs: 'PROJECT_GROUPING',
          isHidden: !isAdmin,
        },
        {
          section: 'billing',
          label: 'Billing and plans',
          icon: CreditCard,
          content: BillingSettings,
          isHidden: !rights.tier || !isAdmin,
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
          isHidden: !isAdmin,
        },
        {
          section: 'imports',
          label: 'Imports',
          icon: Import,
          content: WorkspaceImports,
          needs: 'IMPORTERS',
          isHidden: !isAdmin,
        },
        {
          section: 'exports',
          label: 'Exports',
          icon: Download,
          content: ExportSettings,
          isHidden: !isAdmin,
        },
        {
          section: 'worklogs',
          label: 'Worklogs',
          icon: Clock,
          content: WorklogReport,
          needs: 'ISSUE_WORKLOG',
          isHidden: !isAdmin,
        },
        {
          section: 'api-tokens',
          label: 'API tokens',
          icon: KeyRound,
          content: TokenSettings,
          isHidden: !isAdmin,
        },
        {
          section: 'webhooks',
          label: 'Webhooks',
          icon: Webhook,
          content: WebhookSettings,
          isHidden: !isAdmin,
        },
        {
          section: 'audit-log',
          label: 'Audit log',
          icon: ScrollText,
          content: WorkspaceAuditLog,
          needs: 'AUDIT_LOG',
          isHidden: !isAdmin,
        },
      ]}
    />
  );
}

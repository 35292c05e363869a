import { Link } from '@tanstack/react-router';
import {
  ArrowLeft,
  Building2,
  CircleUserRound,
  Import,
  Info,
  KeyRound,
  ListRestart,
  Mail,
  MessageSquare,
  ScrollText,
  ShieldCheck,
  SlidersHorizontal,
  Sparkles,
  Users,
} from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { useCurrentUser } from '../data/account';
import { useAnswer } from '../data/use-answer';
import { AdminEntry } from '../features/admin/admin-entry';
import { AssistantSettings } from '../features/admin/assistant-settings';
import { InstanceAuditLog, UserDirectory, WorkspaceDirectory } from '../features/admin/directory';
import { ImporterSettings } from '../features/admin/importer-settings';
import { MailSettings } from '../features/admin/mail-settings';
import { SignInSettings } from '../features/admin/sign-in-settings';
import { SlackSettings } from '../features/admin/slack-settings';
import { FailedJobs, VersionSettings } from '../features/admin/system-settings';
import { SignedInContext, useUserCheck } from '../features/auth/use-signed-in';
import { GeneralSettings } from '../features/profile/general-settings';
import { PreferenceSettings } from '../features/profile/preference-settings';
import { SecuritySettings } from '../features/profile/security-settings';
import { OwnTokens } from '../features/tokens/own-tokens';
import { setDocumentTitle } from '../features/workspaces/document-title';
import { NotFoundPage } from '../features/workspaces/not-found';
import { Button } from '../ui/button';
import { SettingsBody, useCurrentPart, type SettingsPart } from './settings-screen';

const CHECK_MS = 3000;

const ACCOUNT: SettingsPart[] = [
  { section: 'general', label: 'Profile', icon: CircleUserRound, content: GeneralSettings },
  {
    section: 'preferences',
    label: 'Preferences',
    icon: SlidersHorizontal,
    content: PreferenceSettings,
  },
  { section: 'security', label: 'Security', icon: ShieldCheck, content: SecuritySettings },
  { section: 'api-tokens', label: 'API tokens', icon: KeyRound, content: OwnTokens },
];

const INSTANCE: SettingsPart[] = [
  { section: 'sign-in', label: 'Sign-in', icon: KeyRound, content: SignInSettings },
  { section: 'mail', label: 'Mail', icon: Mail, content: MailSettings },
  { section: 'importers', label: 'Importers', icon: Import, content: ImporterSettings },
  { section: 'slack', label: 'Slack', icon: MessageSquare, content: SlackSettings },
  { section: 'assistant', label: 'Assistant', icon: Sparkles, content: AssistantSettings },
  { section: 'workspaces', label: 'Workspaces', icon: Building2, content: WorkspaceDirectory },
  { section: 'users', label: 'Users', icon: Users, content: UserDirectory },
  { section: 'audit-log', label: 'Audit log', icon: ScrollText, content: InstanceAuditLog },
  { section: 'jobs', label: 'Failed jobs', icon: ListRestart, content: FailedJobs },
  { section: 'version', label: 'Version', icon: Info, content: VersionSettings },
];

/** The frame of settings that belong to no workspace. */
function OuterSettings({ title, parts }: { title: string; parts: SettingsPart[] }): ReactElement {
  // No socket is open here to tell of a sign-in that has ended, but any request finds that out.
  useAnswer('/api/users/me/', CHECK_MS);
  const current = useCurrentPart(parts);
  useEffect(() => setDocumentTitle(current?.label ?? '', title), [current, title]);
  if (!current) return <NotFoundPage />;
  return (
    <main className="flex h-dvh flex-col bg-surface">
      <div className="flex h-header shrink-0 items-center gap-2 border-b px-2">
        <Button asChild variant="ghost" size="sm" icon={<ArrowLeft />}>
          <Link to="/">Back</Link>
        </Button>
        <h1 className="font-semibold">{title}</h1>
      </div>
      <SettingsBody parts={parts} current={current} />
    </main>
  );
}

export function AccountSettings(): ReactElement {
  return <OuterSettings title="Account settings" parts={ACCOUNT} />;
}

export function InstanceSettings(): ReactElement {
  const user = useCurrentUser();
  useUserCheck();
  if (!user?.account.is_instance_admin) return <AdminEntry />;
  return (
    <SignedInContext value={user}>
      <OuterSettings title="Instance admin" parts={INSTANCE} />
    </SignedInContext>
  );
}

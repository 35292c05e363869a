import { Member } from '@slipway/shared-types';
import { useParams } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useRow } from '../../data/use-rows';
import { ProfileIssues } from '../issues/scopes/workspace-scopes';
import { PlanAside } from '../planning/plan-aside';
import { NotFoundScreen } from '../workspaces/not-found';
import { ScreenHeader } from '../workspaces/screen-header';
import { SidebarToggle, useScreenSidebar } from '../workspaces/screen-sidebar';
import { ProfileActivity } from './profile-activity';
import { ProfileDetails } from './profile-details';
import { ProfileSummary } from './profile-summary';
import { ProfileTabs } from './profile-tabs';

export function ProfileScreen(): ReactElement {
  const { userId = '', tab = '' } = useParams({ strict: false });
  const member = useRow(Member, userId);
  const sidebar = useScreenSidebar('profile_sidebar_collapsed');
  if (!member) return <NotFoundScreen />;
  const tabs = <ProfileTabs userId={userId} />;
  const toggle = <SidebarToggle sidebar={sidebar} noun="the profile’s details" />;
  const details = (
    <PlanAside aside={sidebar} title={member.display_name}>
      <ProfileDetails member={member} />
    </PlanAside>
  );
  if (tab !== 'summary' && tab !== 'activity')
    return (
      <ProfileIssues
        member={member}
        tab={tab}
        frame={{ tabs, headerExtras: () => toggle, aside: () => details }}
      />
    );
  return (
    <div className="relative flex min-h-0 min-w-0 flex-1">
      <div className="flex min-w-0 flex-1 flex-col">
        <ScreenHeader crumbs={[member.display_name, tab === 'summary' ? 'Summary' : 'Activity']}>
          {toggle}
        </ScreenHeader>
        <nav
          aria-label="Profile"
          className="flex shrink-0 gap-1 overflow-x-auto border-b px-4 py-1.5"
        >
          {tabs}
        </nav>
        <div key={userId} className="@container min-h-0 flex-1 overflow-y-auto">
          <div className="mx-auto flex max-w-4xl flex-col gap-6 p-4 sm:p-8">
            {tab === 'summary' ? (
              <ProfileSummary member={member} />
            ) : (
              <ProfileActivity userId={userId} />
            )}
          </div>
        </div>
      </div>
      {details}
    </div>
  );
}

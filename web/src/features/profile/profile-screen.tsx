import { Member } from '@slipway/shared-types';
import { useParams } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useRow } from '../../data/use-rows';
import { ProfileIssues } from '../issues/scopes/workspace-scopes';
import { NotFoundScreen } from '../workspaces/not-found';
import { ScreenHeader } from '../workspaces/screen-header';
import { ProfileActivity } from './profile-activity';
import { ProfileSummary } from './profile-summary';
import { ProfileTabs } from './profile-tabs';

export function ProfileScreen(): ReactElement {
  const { userId = '', tab = '' } = useParams({ strict: false });
  const member = useRow(Member, userId);
  if (!member) return <NotFoundScreen />;
  const tabs = <ProfileTabs userId={userId} />;
  if (tab !== 'summary' && tab !== 'activity')
    return <ProfileIssues member={member} tab={tab} tabs={tabs} />;
  return (
    <>
      <ScreenHeader crumbs={[member.display_name, tab === 'summary' ? 'Summary' : 'Activity']} />
      <nav
        aria-label="Profile"
        className="flex shrink-0 gap-1 overflow-x-auto border-b px-4 py-1.5"
      >
        {tabs}
      </nav>
      <div key={userId} className="min-h-0 flex-1 overflow-y-auto">
        <div className="mx-auto flex max-w-4xl flex-col gap-6 p-4 sm:p-8">
          {tab === 'summary' ? (
            <ProfileSummary member={member} />
          ) : (
            <ProfileActivity userId={userId} />
          )}
        </div>
      </div>
    </>
  );
}

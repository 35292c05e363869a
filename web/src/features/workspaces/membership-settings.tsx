import { ADMIN, can, GUEST, Member, ROLE_NAMES } from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useRights, useRows } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { SettingsRow, SettingsSection } from '../../ui/settings-section';
import { LeaveWorkspace } from './leave-workspace';

/** What stands in for the general settings for those who are no admins. */
export function MembershipSettings(): ReactElement {
  const rights = useRights();
  const admins = useRows(Member)
    .filter((one) => one.role === ADMIN && one.is_active && !one.is_deactivated && !one.is_bot)
    .map(({ display_name }) => display_name);
  return (
    <>
      <SettingsSection title="Your membership">
        <SettingsRow
          label="Role"
          description={`Roles and the workspace’s settings are up to its admins: ${admins.join(', ')}.`}
        >
          {ROLE_NAMES[rights.role ?? GUEST]}
        </SettingsRow>
        {can.useTokens(rights) && (
          <SettingsRow label="API tokens" description="They are in your account settings.">
            <Button asChild>
              <Link to="/profile/$section" params={{ section: 'api-tokens' }}>
                Manage your tokens
              </Link>
            </Button>
          </SettingsRow>
        )}
      </SettingsSection>
      <SettingsSection title="Danger zone" danger>
        <LeaveWorkspace />
      </SettingsSection>
    </>
  );
}

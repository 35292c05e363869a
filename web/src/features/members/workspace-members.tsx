import {
  callOf,
  can,
  Member,
  removeMember,
  ROLE_NAMES,
  updateMember,
  type Role,
} from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import { UserPlus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { usePerform } from '../../data/use-perform';
import { useRights, useRows } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { countOf } from '../../ui/count-of';
import { SettingsSection } from '../../ui/settings-section';
import { PlaceholderList } from '../imports/placeholder-list';
import { MemberList } from './member-list';

export function WorkspaceMembers(): ReactElement {
  const { slug } = useSession();
  const canManage = can.manageWorkspace(useRights());
  const members = useRows(Member, { is_active: true });
  const { perform, submit } = usePerform();
  const [removing, setRemoving] = useState<Member | null>(null);

  function changeRole({ id, display_name }: Member, role: Role): void {
    const label = `Role of ${display_name} changed to ${ROLE_NAMES[role]}`;
    perform(callOf(updateMember, { id, patch: { role } }), { label, announce: true });
  }

  function remove({ id, display_name }: Member): void {
    submit(callOf(removeMember, { id }), { label: `${display_name} removed`, announce: true });
  }

  const invite = (
    <Button asChild size="sm" icon={<UserPlus />}>
      <Link to="/$slug/settings/$section" params={{ slug, section: 'invitations' }}>
        Invite people
      </Link>
    </Button>
  );
  return (
    <>
      <SettingsSection
        title="Members"
        description={`${countOf(members.length, 'member')}. Guests see only the projects they are added to.`}
        action={canManage && invite}
      >
        <MemberList
          members={members}
          roleOf={(member) => member.role}
          canManage={canManage}
          onRoleChange={changeRole}
          onRemove={setRemoving}
        />
      </SettingsSection>
      {canManage && <PlaceholderList />}
      {removing && (
        <ConfirmDialog
          open
          onOpenChange={() => setRemoving(null)}
          title={`Remove ${removing.display_name}?`}
          consequence="They lose access to this workspace at once and are taken off its issues. Their past work keeps their name."
          confirmLabel="Remove"
          onConfirm={() => remove(removing)}
        />
      )}
    </>
  );
}

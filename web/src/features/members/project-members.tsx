import {
  ADMIN,
  callOf,
  can,
  GUEST,
  Member,
  membershipId,
  ProjectMember,
  removeProjectMember,
  ROLE_NAMES,
  updateProjectMember,
  type Role,
} from '@slipway/shared-types';
import { UserPlus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { usePerform } from '../../data/use-perform';
import { useRights, useRows } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { SettingsSection } from '../../ui/settings-section';
import { useCurrentProject } from '../projects/use-current-project';
import { AddMembersDialog } from './add-members-dialog';
import { MemberList } from './member-list';

export function ProjectMembers(): ReactElement {
  const { id: project_id } = useCurrentProject();
  const canManage = can.manageProject(useRights(), project_id);
  const everyone = useRows(Member, { is_active: true });
  const roles = new Map(
    useRows(ProjectMember, { project_id }).map((row) => [row.member_id, row.role]),
  );
  const { perform, submit } = usePerform();
  const [removing, setRemoving] = useState<Member | null>(null);
  const [isAdding, setAdding] = useState(false);

  function changeRole(member: Member, role: Role): void {
    const id = membershipId(project_id, member.id);
    const label = `Role of ${member.display_name} changed to ${ROLE_NAMES[role]}`;
    perform(callOf(updateProjectMember, { id, patch: { role } }), { label, announce: true });
  }

  function remove(member: Member): void {
    const call = callOf(removeProjectMember, { id: membershipId(project_id, member.id) });
    submit(call, { label: `${member.display_name} removed`, announce: true });
  }

  const add = (
    <Button size="sm" icon={<UserPlus />} onClick={() => setAdding(true)}>
      Add members
    </Button>
  );
  return (
    <>
      <SettingsSection
        title="Members"
        description="Admins manage this project, members edit its work, guests read it."
        action={canManage && add}
      >
        <MemberList
          members={everyone.filter(({ id }) => roles.has(id))}
          roleOf={({ id }) => roles.get(id) ?? GUEST}
          highestRoleOf={({ role }) => (role === GUEST ? GUEST : ADMIN)}
          canManage={canManage}
          onRoleChange={changeRole}
          onRemove={setRemoving}
        />
      </SettingsSection>
      {isAdding && (
        <AddMembersDialog
          projectId={project_id}
          candidates={everyone.filter(({ id }) => !roles.has(id))}
          onClose={() => setAdding(false)}
        />
      )}
      {removing && (
        <ConfirmDialog
          open
          onOpenChange={() => setRemoving(null)}
          title={`Remove ${removing.display_name}?`}
          consequence="They are taken off this project’s issues, and adding them again does not put them back on."
          confirmLabel="Remove"
          onConfirm={() => remove(removing)}
        />
      )}
    </>
  );
}

import { Member } from '../entities/member/member';
import { ProjectMember } from '../entities/project-member/project-member';
import { WorkspacePlan } from '../entities/workspace-plan/workspace-plan';
import type { RowSource } from '../sync/row-source';
import type { Rights, Role } from './roles';

export function rightsFrom(
  userId: string,
  member: Member | undefined,
  memberships: readonly ProjectMember[],
  plan: WorkspacePlan | undefined,
): Rights {
  if (!member?.is_active) return { user_id: userId, role: null, projects: new Map() };
  const projects = new Map<string, Role>(memberships.map((row) => [row.project_id, row.role]));
  return { user_id: userId, role: member.role, projects, tier: plan?.product };
}

export function rightsIn(rows: RowSource, userId: string): Rights {
  const memberships = rows.list(ProjectMember, { where: { member_id: userId } });
  const member = rows.get(Member, userId);
  const plan = member && rows.get(WorkspacePlan, member.workspace_id);
  return rightsFrom(userId, member, memberships, plan);
}

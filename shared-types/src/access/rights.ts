import { Member } from '../entities/member/member';
import { ProjectMember } from '../entities/project-member/project-member';
import type { RowSource } from '../sync/row-source';
import type { Rights, Role } from './roles';

export function rightsFrom(
  userId: string,
  member: Member | undefined,
  memberships: readonly ProjectMember[],
): Rights {
  if (!member?.is_active) return { user_id: userId, role: null, projects: new Map() };
  const projects = new Map<string, Role>(memberships.map((row) => [row.project_id, row.role]));
  return { user_id: userId, role: member.role, projects };
}

export function rightsIn(rows: RowSource, userId: string): Rights {
  const memberships = rows.list(ProjectMember, { where: { member_id: userId } });
  return rightsFrom(userId, rows.get(Member, userId), memberships);
}

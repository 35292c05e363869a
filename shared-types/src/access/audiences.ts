import { ADMIN, MEMBER, type Rights } from './roles';

/** A row names the audiences that may read it; being in any one of them is enough. */
export const audience = {
  workspace: 'workspace',
  staff: 'staff',
  admins: 'admins',
  user: (userId: string): string => `user:${userId}`,
  project: (projectId: string): string => `project:${projectId}`,
  projectStaff: (projectId: string): string => `project:${projectId}:staff`,
  /** One user, for as long as they belong to the project. */
  projectUser: (projectId: string, userId: string): string => `project:${projectId}:user:${userId}`,
  /** Only those who are in every one of these. */
  allOf: (...names: string[]): string => [...new Set(names)].toSorted().join('&'),
};

export function audiencesOf(rights: Rights): string[] {
  if (rights.role === null) return [];
  const audiences = [audience.workspace, audience.user(rights.user_id)];
  if (rights.role >= MEMBER) audiences.push(audience.staff);
  if (rights.role >= ADMIN) audiences.push(audience.admins);
  for (const [projectId, role] of rights.projects) {
    audiences.push(audience.project(projectId), audience.projectUser(projectId, rights.user_id));
    if (role >= MEMBER) audiences.push(audience.projectStaff(projectId));
  }
  return audiences.toSorted();
}

export function projectOfAudience(name: string): string | undefined {
  const [kind, projectId] = name.split(':');
  return kind === 'project' ? projectId : undefined;
}

/** The one read rule. */
export function reaches(rowAudiences: readonly string[], held: ReadonlySet<string>): boolean {
  return rowAudiences.some(
    (name) =>
      held.has(name) || (name.includes('&') && name.split('&').every((part) => held.has(part))),
  );
}

export function isSameAudiences(a: ReadonlySet<string>, b: readonly string[]): boolean {
  return a.size === b.length && b.every((name) => a.has(name));
}

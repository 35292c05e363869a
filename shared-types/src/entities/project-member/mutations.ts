import { z } from 'zod';
import { can } from '../../access/permissions';
import { GUEST, MEMBER, roleSchema, type Role } from '../../access/roles';
import { id } from '../../fields';
import { LIMITS } from '../../limits';
import { invalidField } from '../../refusal';
import { undoUpdate, unlessChanged } from '../../sync/expected-values';
import { defineMutation } from '../../sync/mutation';
import type { Transaction } from '../../sync/transaction';
import { startIssueSweep } from '../issue/issue-sweeps';
import { Member } from '../member/member';
import { dropFromModules } from '../module/module-people';
import { Project } from '../project/project';
import { inProject, inProjectOf } from '../project/project-policy';
import { membershipId, ProjectMember } from './project-member';

function checkRole(tx: Transaction, userId: string, role: Role): void {
  const member = tx.get(Member, userId);
  if (!member?.is_active) {
    throw invalidField('member_id', 'Only members of the workspace can be added to a project.');
  }
  if (member.role === GUEST && role !== GUEST) {
    const sentence = `${member.display_name} is a guest of the workspace, so can only be a guest here.`;
    throw invalidField('role', sentence);
  }
}

export function addMembership(
  tx: Transaction,
  projectId: string,
  userId: string,
  role: Role,
): void {
  checkRole(tx, userId, role);
  const fields = { id: membershipId(projectId, userId), project_id: projectId, member_id: userId };
  const existing = tx.get(ProjectMember, fields.id);
  if (existing) tx.update(ProjectMember, existing, { role });
  else tx.create(ProjectMember, { ...fields, role });
}

export function dropMembership(tx: Transaction, membership: ProjectMember): void {
  const { project_id, member_id } = membership;
  tx.remove(ProjectMember, membership.id);
  dropFromModules(tx, project_id, member_id);
  startIssueSweep(tx, { kind: 'assignee', project_id, subject_id: member_id });
}

export const newMemberships = z
  .array(z.strictObject({ member_id: id, role: roleSchema }))
  .min(1)
  .max(LIMITS.bulk);

export const addProjectMembers = defineMutation({
  name: 'project_member.add',
  args: z.strictObject({ project_id: id, members: newMemberships }),
  policy: inProject(can.manageProject),
  run(tx, args) {
    // Asking for all of them first lets the server read them in one go.
    for (const { member_id } of args.members) tx.get(Member, member_id);
    for (const { member_id, role } of args.members) {
      addMembership(tx, args.project_id, member_id, role);
    }
  },
});

export const joinProject = defineMutation({
  name: 'project_member.join',
  args: z.strictObject({ project_id: id }),
  policy(tx, args) {
    const project = tx.read(Project, args.project_id);
    if (!can.readProject(tx.rights, project.id)) can.joinProject.demand(tx.rights, project);
  },
  run(tx, args) {
    if (tx.rights.projects.has(args.project_id)) return;
    addMembership(tx, args.project_id, tx.context.actor_id, tx.rights.role ?? MEMBER);
  },
});

export const projectMemberPatch = z.strictObject({ role: roleSchema }).partial();

export const updateProjectMember = defineMutation({
  name: 'project_member.update',
  args: z.strictObject({ id, patch: projectMemberPatch, expected: projectMemberPatch.optional() }),
  policy: inProjectOf(ProjectMember, can.manageProject),
  run(tx, args) {
    const membership = tx.read(ProjectMember, args.id);
    const { role = membership.role } = unlessChanged(membership, args.patch, args.expected);
    addMembership(tx, membership.project_id, membership.member_id, role);
  },
  undo: undoUpdate(ProjectMember),
});

/** Also how someone leaves a project. */
export const removeProjectMember = defineMutation({
  name: 'project_member.remove',
  args: z.strictObject({ id }),
  policy(tx, args) {
    const { member_id, project_id } = tx.read(ProjectMember, args.id);
    if (member_id !== tx.context.actor_id) can.manageProject.demand(tx.rights, project_id);
  },
  run: (tx, args) => dropMembership(tx, tx.read(ProjectMember, args.id)),
});

import {
  addProjectMembers,
  can,
  fields,
  MEMBER,
  Member,
  membershipId,
  notFound,
  ProjectMember,
  removeProjectMember,
  roleSchema,
  updateProjectMember,
} from '@slipway/shared-types';
import { z } from 'zod';
import { userStore } from '../../core/auth/account-stores';
import { projectRoute, userRoute, workspaceRoute, type Route } from '../../core/http/route';
import type { ProjectScope } from '../../core/http/scopes';
import { loadUsers } from './expand';
import { readQuery, shapeSchema, V1_WORKSPACE } from './plane-answers';
import { shapeOf, userShape } from './plane-shapes';
import { inProject } from './resource-routes';

/** `{id}` is a membership's id or, as the list gives no other, its user's. */
async function membershipOf({ reader, projectId, param }: ProjectScope): Promise<ProjectMember> {
  const ids = [param('id'), membershipId(projectId, param('id'))];
  const found = (await reader.getMany(ProjectMember, ids)).find(
    (row) => row.project_id === projectId,
  );
  if (!found) throw notFound(Member.noun);
  return found;
}

function routesUnder(path: string): Route[] {
  const managing = { ...inProject, permission: can.manageProject };
  return [
    projectRoute({
      ...inProject,
      method: 'GET',
      path,
      summary: 'List the users in a project',
      answer: z.array(shapeSchema),
      async handle({ reader, projectId: project_id }) {
        const memberships = await reader.list(ProjectMember, { project_id });
        return loadUsers(
          reader,
          memberships.map((row) => row.member_id),
        );
      },
    }),
    projectRoute({
      ...managing,
      method: 'POST',
      path,
      summary: 'Add a member of the workspace to a project',
      body: z.object({ member: fields.id, role: roleSchema.default(MEMBER) }),
      answer: shapeSchema,
      status: 201,
      async handle({ mutate, reader, projectId: project_id, body: { member, role } }) {
        await mutate(addProjectMembers, { project_id, members: [{ member_id: member, role }] });
        return shapeOf(
          ProjectMember,
          await reader.read(ProjectMember, membershipId(project_id, member)),
        );
      },
    }),
    projectRoute({
      ...inProject,
      method: 'GET',
      path: `${path}/{id}`,
      summary: 'Read a user in a project',
      answer: shapeSchema,
      handle: async (request) =>
        (await loadUsers(request.reader, [(await membershipOf(request)).member_id]))[0],
    }),
    projectRoute({
      ...managing,
      method: 'PATCH',
      path: `${path}/{id}`,
      summary: 'Change a role in a project',
      body: z.object({ role: roleSchema }),
      answer: shapeSchema,
      async handle(request) {
        const { id } = await membershipOf(request);
        await request.mutate(updateProjectMember, { id, patch: request.body });
        return shapeOf(ProjectMember, await membershipOf(request));
      },
    }),
    projectRoute({
      ...managing,
      method: 'DELETE',
      path: `${path}/{id}`,
      summary: 'Take someone out of a project',
      async handle(request) {
        await request.mutate(removeProjectMember, { id: (await membershipOf(request)).id });
      },
    }),
  ];
}

export const memberRoutes: Route[] = [
  userRoute({
    method: 'GET',
    path: '/api/v1/users/me',
    summary: 'Read whose token this is',
    query: readQuery,
    answer: shapeSchema,
    async handle({ services, caller: { user_id: id } }) {
      const user = await services.database.model(userStore).findById(id).lean();
      if (!user) throw notFound('User');
      return userShape({ ...user, id }, user.email);
    },
  }),
  workspaceRoute({
    method: 'GET',
    base: V1_WORKSPACE,
    path: '/members',
    summary: 'List the users in a workspace, with their roles',
    permission: can.readWorkspace,
    query: readQuery,
    answer: z.array(shapeSchema),
    async handle({ reader }) {
      const roles = new Map(
        (await reader.list(Member, { is_active: true })).map(({ id, role }) => [id, role]),
      );
      return (await loadUsers(reader, [...roles.keys()])).map((user) => ({
        ...user,
        role: roles.get(user.id),
      }));
    },
  }),
  ...['/members', '/project-members'].flatMap(routesUnder),
];

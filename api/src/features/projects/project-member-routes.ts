import {
  addProjectMembers,
  can,
  compareText,
  joinProject,
  membershipId,
  newMemberships,
  ProjectMember,
  projectMemberPatch,
  projectMemberSchema,
  removeProjectMember,
  updateProjectMember,
} from '@slipway/shared-types';
import { z } from 'zod';
import { projectRoute, type Route } from '../../core/http/route';
import {
  deleteRoute,
  listRoute,
  readRoute,
  rowAfter,
  updateRoute,
} from '../../core/http/row-routes';

const resource = { entity: ProjectMember, schema: projectMemberSchema, path: '/members' };

export const projectMemberRoutes: Route[] = [
  listRoute(resource, (a, b) => compareText(a.created_at, b.created_at)),
  projectRoute({
    method: 'POST',
    path: '/members',
    summary: 'Add members of the workspace to a project, by user id',
    permission: can.manageProject,
    body: z.strictObject({ members: newMemberships }),
    answer: z.array(projectMemberSchema),
    status: 201,
    async handle(request) {
      const { projectId, body } = request;
      const done = await request.mutate(addProjectMembers, { project_id: projectId, ...body });
      const ids = new Set(body.members.map(({ member_id }) => membershipId(projectId, member_id)));
      return Promise.all([...ids].map((id) => rowAfter(request, done, ProjectMember, id)));
    },
  }),
  projectRoute({
    method: 'POST',
    path: '/join',
    summary: 'Join a project',
    permission: 'visible',
    answer: projectMemberSchema,
    async handle(request) {
      const { projectId, caller } = request;
      const done = await request.mutate(joinProject, { project_id: projectId });
      return rowAfter(request, done, ProjectMember, membershipId(projectId, caller.user_id));
    },
  }),
  readRoute(resource),
  updateRoute(resource, updateProjectMember, projectMemberPatch),
  deleteRoute(resource, removeProjectMember),
];

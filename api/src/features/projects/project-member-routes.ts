import {
  addProjectMembers,
  can,
  compareText,
  fields,
  joinProject,
  membershipId,
  newMemberships,
  ProjectMember,
  projectMemberPatch,
  projectMemberSchema,
  removeProjectMember,
  roleSchema,
  updateProjectMember,
} from '@slipway/shared-types';
import { z } from 'zod';
import { projectRoute, workspaceRoute, type Route } from '../../core/http/route';
import {
  deleteRoute,
  readRoute,
  rowAfter,
  updateRoute,
  type RowResource,
} from '../../core/http/row-routes';

const OWN_WORKSPACE_PATH = '/api/users/me/workspaces/{slug}';

const answerSchema = projectMemberSchema.extend({
  member: fields.id.describe('The same as member_id'),
});

function present(row: ProjectMember): z.infer<typeof answerSchema> {
  return { ...row, member: row.member_id };
}

const resource: RowResource<ProjectMember> = {
  entity: ProjectMember,
  schema: answerSchema,
  path: '/members',
  present: (_scope, row) => present(row),
};

export const projectMemberRoutes: Route[] = [
  projectRoute({
    method: 'GET',
    path: '/members',
    summary: 'List a project’s members',
    permission: can.readProject,
    answer: z.array(answerSchema),
    async handle({ reader, projectId }) {
      const rows = await reader.list(ProjectMember, { project_id: projectId });
      return rows.toSorted((a, b) => compareText(a.created_at, b.created_at)).map(present);
    },
  }),
  projectRoute({
    method: 'POST',
    path: '/members',
    summary: 'Add members of the workspace to a project, by user id',
    permission: can.manageProject,
    body: z.strictObject({ members: newMemberships }),
    answer: z.array(answerSchema),
    status: 201,
    async handle(request) {
      const { projectId, body } = request;
      const done = await request.mutate(addProjectMembers, { project_id: projectId, ...body });
      const ids = new Set(body.members.map(({ member_id }) => membershipId(projectId, member_id)));
      const rows = await Promise.all(
        [...ids].map((id) => rowAfter(request, done, ProjectMember, id)),
      );
      return rows.map(present);
    },
  }),
  projectRoute({
    method: 'POST',
    path: '/join',
    summary: 'Join a project',
    permission: 'visible',
    answer: answerSchema,
    async handle(request) {
      const { projectId, caller } = request;
      const done = await request.mutate(joinProject, { project_id: projectId });
      const id = membershipId(projectId, caller.user_id);
      return present(await rowAfter(request, done, ProjectMember, id));
    },
  }),
  projectRoute({
    method: 'POST',
    path: '/members/leave',
    summary: 'Leave a project',
    permission: can.readProject,
    handle: async ({ mutate, projectId, caller }) =>
      void (await mutate(removeProjectMember, { id: membershipId(projectId, caller.user_id) })),
  }),
  projectRoute({
    method: 'GET',
    path: '/project-members/me',
    summary: 'Read your own membership of a project',
    permission: can.readProject,
    answer: answerSchema,
    handle: async ({ reader, projectId, caller }) =>
      present(await reader.read(ProjectMember, membershipId(projectId, caller.user_id))),
  }),
  workspaceRoute({
    method: 'GET',
    base: OWN_WORKSPACE_PATH,
    path: '/project-roles',
    summary: 'Read your role in each project that you have joined',
    permission: can.readWorkspace,
    answer: z.record(z.string(), roleSchema),
    handle: async ({ rights }) => Object.fromEntries(rights.projects),
  }),
  workspaceRoute({
    method: 'POST',
    base: OWN_WORKSPACE_PATH,
    path: '/projects/invitations',
    summary: 'Join several projects, one after another',
    permission: can.readWorkspace,
    body: z.strictObject({ project_ids: fields.someIds }),
    async handle({ mutate, body }) {
      for (const project_id of body.project_ids) await mutate(joinProject, { project_id });
    },
  }),
  readRoute(resource),
  updateRoute(resource, updateProjectMember, projectMemberPatch),
  deleteRoute(resource, removeProjectMember),
];

import {
  archiveProject,
  can,
  createProject,
  deleteProject,
  fields,
  newProject,
  Project,
  ProjectMember,
  projectPatch,
  projectSchema,
  roleSchema,
  updateProject,
  type Rights,
} from '@slipway/shared-types';
import { z } from 'zod';
import { defineTable } from '../../core/database/tables';
import type { Feature } from '../../core/feature';
import { projectRoute, workspaceRoute } from '../../core/http/route';
import { ignoringReadOnly, rowAfter } from '../../core/http/row-routes';
import { coverRoutes } from './cover-routes';
import { projectMemberRoutes } from './project-member-routes';
import { checkCover, releaseCovers, removeCoverJob, StoredCover } from './stored-cover';

const DAY_MS = 24 * 3600_000;

const answerSchema = projectSchema.extend({
  is_member: z.boolean(),
  member_role: roleSchema.nullable().describe('Your role in it'),
});

function answerOf(project: Project, rights: Rights): z.infer<typeof answerSchema> {
  const member_role = rights.projects.get(project.id) ?? null;
  return { ...project, is_member: member_role !== null, member_role };
}

export const projects: Feature = {
  name: 'Projects',
  tables: [
    defineTable(ProjectMember, {
      indexes: [[{ workspace_id: 1, project_id: 1 }], [{ workspace_id: 1, member_id: 1 }]],
    }),
    defineTable(StoredCover, { indexes: [[{ status: 1 }]] }),
  ],
  effects: [checkCover],
  jobs: [
    removeCoverJob,
    {
      name: 'release covers',
      everyMs: DAY_MS,
      run: (services, stopping) =>
        releaseCovers(services, new Date(services.now().getTime() - DAY_MS), stopping),
    },
  ],
  routes: [
    workspaceRoute({
      method: 'GET',
      path: '/projects',
      summary: 'List the projects that you can see',
      permission: can.readWorkspace,
      answer: z.array(answerSchema),
      async handle({ reader, rights }) {
        const visible = await reader.list(Project);
        return visible
          .toSorted((a, b) => a.name.localeCompare(b.name))
          .map((row) => answerOf(row, rights));
      },
    }),
    workspaceRoute({
      method: 'POST',
      path: '/projects',
      summary: 'Create a project',
      permission: can.createProject,
      body: ignoringReadOnly(newProject.extend({ id: fields.id.optional() }), answerSchema),
      answer: answerSchema,
      status: 201,
      async handle(request) {
        const { services, workspaceId, caller, body } = request;
        const id = body.id ?? request.attempt.newId();
        const done = await request.mutate(createProject, { ...body, id });
        const { rights } = await services.access.readerOf(workspaceId, caller.user_id);
        return answerOf(await rowAfter(request, done, Project, id), rights);
      },
    }),
    projectRoute({
      method: 'GET',
      path: '',
      summary: 'Read a project',
      permission: 'visible',
      answer: answerSchema,
      handle: async ({ reader, rights, projectId }) =>
        answerOf(await reader.read(Project, projectId), rights),
    }),
    projectRoute({
      method: 'PATCH',
      path: '',
      summary: 'Change a project',
      permission: can.manageProject,
      body: ignoringReadOnly(projectPatch, answerSchema),
      answer: answerSchema,
      async handle(request) {
        const { projectId, body, rights } = request;
        const done = await request.mutate(updateProject, { id: projectId, patch: body });
        return answerOf(await rowAfter(request, done, Project, projectId), rights);
      },
    }),
    projectRoute({
      method: 'DELETE',
      path: '',
      summary: 'Delete a project and all that is in it, for good',
      permission: can.manageProject,
      handle: async ({ mutate, projectId }) =>
        void (await mutate(deleteProject, { id: projectId })),
    }),
    projectRoute({
      method: 'POST',
      path: '/archive',
      summary: 'Archive a project',
      permission: can.manageProject,
      answer: answerSchema,
      async handle(request) {
        const { projectId: id, rights } = request;
        const done = await request.mutate(archiveProject, { id, archived: true });
        return answerOf(await rowAfter(request, done, Project, id), rights);
      },
    }),
    projectRoute({
      method: 'DELETE',
      path: '/archive',
      summary: 'Restore an archived project',
      permission: can.manageProject,
      handle: async ({ mutate, projectId }) =>
        void (await mutate(archiveProject, { id: projectId, archived: false })),
    }),
    workspaceRoute({
      method: 'GET',
      path: '/project-identifiers',
      summary: 'Read whether a project has an identifier',
      permission: can.createProject,
      query: z.strictObject({ name: z.string() }),
      answer: z.object({ exists: z.boolean() }),
      // Private projects count too, as creating one with the same identifier would tell.
      async handle({ services, workspaceId, query }) {
        const where = { identifier: query.name.trim().toUpperCase() };
        return { exists: (await services.tables.list(Project, workspaceId, { where })).length > 0 };
      },
    }),
    ...coverRoutes,
    ...projectMemberRoutes,
  ],
};

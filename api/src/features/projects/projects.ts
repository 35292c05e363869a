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
} from '@slipway/shared-types';
import { z } from 'zod';
import { defineTable } from '../../core/database/tables';
import type { Feature } from '../../core/feature';
import { projectRoute, workspaceRoute } from '../../core/http/route';
import { ignoringReadOnly, rowAfter } from '../../core/http/row-routes';
import type { Reader } from '../../core/reads/reader';
import { coverRoutes } from './cover-routes';
import { projectMemberRoutes } from './project-member-routes';
import { checkCover, releaseCovers, removeCoverJob, StoredCover } from './stored-cover';

const DAY_MS = 24 * 3600_000;

const answerSchema = projectSchema.extend({
  workspace: fields.id,
  members: z
    .array(z.object({ member_id: fields.id, role: roleSchema }))
    .describe('Empty until you have joined it'),
  is_member: z.boolean(),
  member_role: roleSchema.nullable().describe('Your role in it'),
});

type Answer = z.infer<typeof answerSchema>;

function answerWith(project: Project, { rights }: Reader, memberships: ProjectMember[]): Answer {
  const member_role = rights.projects.get(project.id) ?? null;
  const members = memberships
    .filter(({ project_id }) => project_id === project.id)
    .map(({ member_id, role }) => ({ member_id, role }));
  const workspace = project.workspace_id;
  return { ...project, workspace, members, is_member: member_role !== null, member_role };
}

async function answerOf(project: Project, reader: Reader): Promise<Answer> {
  return answerWith(project, reader, await reader.list(ProjectMember, { project_id: project.id }));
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
      async handle({ reader }) {
        const [visible, memberships] = await Promise.all([
          reader.list(Project),
          reader.list(ProjectMember),
        ]);
        return visible
          .toSorted((a, b) => a.name.localeCompare(b.name))
          .map((row) => answerWith(row, reader, memberships));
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
        const reader = await services.access.readerOf(workspaceId, caller.user_id);
        return answerOf(await rowAfter(request, done, Project, id), reader);
      },
    }),
    projectRoute({
      method: 'GET',
      path: '',
      summary: 'Read a project',
      permission: 'visible',
      answer: answerSchema,
      handle: async ({ reader, projectId }) =>
        answerOf(await reader.read(Project, projectId), reader),
    }),
    projectRoute({
      method: 'PATCH',
      path: '',
      summary: 'Change a project',
      permission: can.manageProject,
      body: ignoringReadOnly(projectPatch, answerSchema),
      answer: answerSchema,
      async handle(request) {
        const { projectId, body, reader } = request;
        const done = await request.mutate(updateProject, { id: projectId, patch: body });
        return answerOf(await rowAfter(request, done, Project, projectId), reader);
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
        const { projectId: id, reader } = request;
        const done = await request.mutate(archiveProject, { id, archived: true });
        return answerOf(await rowAfter(request, done, Project, id), reader);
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

import {
  can,
  compareProjectStates,
  createProjectState,
  deleteProjectState,
  fields,
  newProjectState,
  ProjectState,
  projectStatePatch,
  projectStateSchema,
  updateProjectState,
} from '@slipway/shared-types';
import { z } from 'zod';
import type { Feature } from '../../core/feature';
import { workspaceRoute } from '../../core/http/route';
import { ignoringReadOnly, rowAfter } from '../../core/http/row-routes';

const path = '/project-states';

export const projectStates: Feature = {
  name: 'Project states',
  routes: [
    workspaceRoute({
      method: 'GET',
      path,
      summary: 'List the states that a project can be in',
      permission: can.readWorkspace,
      answer: z.array(projectStateSchema),
      handle: async ({ reader }) =>
        (await reader.list(ProjectState)).toSorted(compareProjectStates),
    }),
    workspaceRoute({
      method: 'POST',
      path,
      summary: 'Create a project state',
      permission: can.manageWorkspace,
      body: ignoringReadOnly(
        newProjectState.extend({ id: fields.id.optional() }),
        projectStateSchema,
      ),
      answer: projectStateSchema,
      status: 201,
      async handle(request) {
        const id = request.body.id ?? request.attempt.newId();
        const done = await request.mutate(createProjectState, { ...request.body, id });
        return rowAfter(request, done, ProjectState, id);
      },
    }),
    workspaceRoute({
      method: 'PATCH',
      path: `${path}/{id}`,
      summary: 'Change a project state',
      permission: can.manageWorkspace,
      body: ignoringReadOnly(projectStatePatch, projectStateSchema),
      answer: projectStateSchema,
      async handle(request) {
        const id = request.param('id');
        const done = await request.mutate(updateProjectState, { id, patch: request.body });
        return rowAfter(request, done, ProjectState, id);
      },
    }),
    workspaceRoute({
      method: 'DELETE',
      path: `${path}/{id}`,
      summary: 'Delete a project state',
      permission: can.manageWorkspace,
      query: z.strictObject({
        move_to: fields.id
          .optional()
          .describe('The state that its projects go to; needed if it has any'),
      }),
      async handle(request) {
        await request.mutate(deleteProjectState, { ...request.query, id: request.param('id') });
      },
    }),
    workspaceRoute({
      method: 'POST',
      path: `${path}/{id}/default`,
      summary: 'Make a state the one that new projects start in',
      permission: can.manageWorkspace,
      answer: projectStateSchema,
      async handle(request) {
        const id = request.param('id');
        const done = await request.mutate(updateProjectState, { id, patch: { default: true } });
        return rowAfter(request, done, ProjectState, id);
      },
    }),
  ],
};

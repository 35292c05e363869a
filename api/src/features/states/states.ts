import {
  can,
  compareStates,
  createState,
  deleteState,
  fields,
  newState,
  State,
  statePatch,
  stateSchema,
  updateState,
} from '@slipway/shared-types';
import { z } from 'zod';
import type { Feature } from '../../core/feature';
import { projectRoute, workspaceRoute } from '../../core/http/route';
import {
  createRoute,
  deleteRoute,
  inThisProject,
  listRoute,
  readRoute,
  rowAfter,
  updateRoute,
} from '../../core/http/row-routes';

const resource = { entity: State, schema: stateSchema, path: '/states' };

const destination = z.strictObject({
  move_to: fields.id.optional().describe('The state that its issues go to; needed if it has any'),
});

export const states: Feature = {
  name: 'States',
  routes: [
    listRoute(resource, compareStates),
    createRoute(resource, createState, newState),
    readRoute(resource),
    updateRoute(resource, updateState, statePatch),
    updateRoute(resource, updateState, statePatch, 'PUT'),
    deleteRoute(resource, deleteState, destination),
    projectRoute({
      method: 'POST',
      path: '/states/{id}/mark-default',
      summary: 'Make a state the one that new issues start in',
      permission: can.editProjectWork,
      answer: stateSchema,
      async handle(request) {
        const args = { id: request.param('id'), patch: { default: true } };
        const done = await request.mutate(updateState, args, inThisProject(request, State));
        return rowAfter(request, done, State, args.id);
      },
    }),
    workspaceRoute({
      method: 'GET',
      path: '/states',
      summary: 'List the states of all of the caller’s projects',
      permission: can.readWorkspace,
      answer: z.array(stateSchema),
      handle: async ({ reader }) => (await reader.list(State)).toSorted(compareStates),
    }),
  ],
};

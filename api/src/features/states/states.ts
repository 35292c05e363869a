import {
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
import {
  createRoute,
  deleteRoute,
  listRoute,
  readRoute,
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
    deleteRoute(resource, deleteState, destination),
  ],
};

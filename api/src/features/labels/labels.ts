import {
  can,
  createLabel,
  deleteLabel,
  Label,
  labelPatch,
  labelSchema,
  newLabel,
  updateLabel,
} from '@slipway/shared-types';
import { z } from 'zod';
import type { Feature } from '../../core/feature';
import { workspaceRoute } from '../../core/http/route';
import {
  createRoute,
  deleteRoute,
  listRoute,
  readRoute,
  updateRoute,
} from '../../core/http/row-routes';

const resource = { entity: Label, schema: labelSchema, path: '/issue-labels' };

const inOrder = (a: Label, b: Label): number => a.sort_order - b.sort_order;

export const labels: Feature = {
  name: 'Labels',
  routes: [
    listRoute(resource, inOrder),
    createRoute(resource, createLabel, newLabel),
    readRoute(resource),
    updateRoute(resource, updateLabel, labelPatch),
    deleteRoute(resource, deleteLabel),
    workspaceRoute({
      method: 'GET',
      path: '/labels',
      summary: 'List the labels of all of the caller’s projects',
      permission: can.readWorkspace,
      answer: z.array(labelSchema),
      handle: async ({ reader }) => (await reader.list(Label)).toSorted(inOrder),
    }),
  ],
};

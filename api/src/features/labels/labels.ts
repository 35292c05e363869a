import {
  createLabel,
  deleteLabel,
  Label,
  labelPatch,
  labelSchema,
  newLabel,
  updateLabel,
} from '@slipway/shared-types';
import type { Feature } from '../../core/feature';
import {
  createRoute,
  deleteRoute,
  listRoute,
  readRoute,
  updateRoute,
} from '../../core/http/row-routes';

const resource = { entity: Label, schema: labelSchema, path: '/issue-labels' };

export const labels: Feature = {
  name: 'Labels',
  routes: [
    listRoute(resource, (a, b) => a.sort_order - b.sort_order),
    createRoute(resource, createLabel, newLabel),
    readRoute(resource),
    updateRoute(resource, updateLabel, labelPatch),
    deleteRoute(resource, deleteLabel),
  ],
};

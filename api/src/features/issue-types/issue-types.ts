import type { Feature } from '../../core/feature';
import { propertyRoutes } from './property-routes';
import { typeRoutes } from './type-routes';
import { valueRoutes } from './value-routes';

export const issueTypes: Feature = {
  name: 'Issue types and properties',
  routes: [...typeRoutes, ...propertyRoutes, ...valueRoutes],
};

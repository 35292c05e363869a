import { Refusal, type ErrorBody } from '@slipway/shared-types';
import { tokenIn } from '../../core/auth/credentials';
import type { Feature } from '../../core/feature';
import type { Route } from '../../core/http/route';
import { intakeRoutes } from './intake-routes';
import { memberRoutes } from './member-routes';
import { originTable } from './origins';
import { planRoutes } from './plan-routes';
import { projectRoutes } from './project-routes';
import { workItemRoutes } from './work-item-routes';

class BadToken extends Refusal {
  override toBody(): ErrorBody & { detail: string } {
    return { ...super.toBody(), detail: 'Given API token is not valid' };
  }
}

/** Plane answers 401 only if there is no token at all. */
function refusingAsPlane(route: Route): Route {
  return {
    ...route,
    serve: (scope) =>
      route.serve(scope).catch((error: unknown) => {
        const isUnknown = error instanceof Refusal && error.code === 'unauthenticated';
        throw isUnknown && tokenIn(scope.ctx.req)
          ? new BadToken('forbidden', error.message)
          : error;
      }),
  };
}

export const planeApi: Feature = {
  name: 'Plane’s API',
  tables: [originTable],
  routes: [
    ...projectRoutes,
    ...workItemRoutes,
    ...planRoutes,
    ...intakeRoutes,
    ...memberRoutes,
  ].map(refusingAsPlane),
};

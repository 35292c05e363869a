import { authRefusal } from '@slipway/shared-types';
import type { z } from 'zod';
import { userRoute, type Definition, type Route } from '../../core/http/route';
import { demandSignIn, type UserScope } from '../../core/http/scopes';
import { readUser } from '../auth/accounts';

export const INSTANCE_PATH = '/api/instances';

async function demandAdmin({ services, caller }: UserScope): Promise<void> {
  demandSignIn(caller);
  const { is_instance_admin } = await readUser(services, caller.user_id);
  if (!is_instance_admin) throw authRefusal('ADMIN_USER_DOES_NOT_EXIST');
}

/** For the instance's admins, and never for a token. Its path goes on from the instance's. */
export function adminRoute<Query extends z.ZodObject, Body extends z.ZodType>(
  definition: Definition<UserScope, Query, Body>,
): Route {
  return userRoute({ ...definition, path: INSTANCE_PATH + definition.path, demand: demandAdmin });
}

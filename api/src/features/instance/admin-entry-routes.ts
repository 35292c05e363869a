import { accountSchema, authRefusal, fields } from '@slipway/shared-types';
import { z } from 'zod';
import { publicRoute, type Route } from '../../core/http/route';
import { createAccount, findUser, isSetUp } from '../auth/accounts';
import { auditFailure, enter } from '../auth/entering';
import { admitCredentials, credentialsForm } from '../auth/entry-forms';
import { isLongEnough, userByPassword } from '../auth/passwords';
import { INSTANCE_PATH } from './admin-route';

const INCOMPLETE = 'REQUIRED_ADMIN_EMAIL_PASSWORD_FIRST_NAME';

/** These take a password even while passwords are switched off, so no setting locks an admin out. */
export const adminEntryRoutes: Route[] = [
  publicRoute({
    method: 'POST',
    path: `${INSTANCE_PATH}/admins/sign-up`,
    summary: 'Create the first account, which is the instance’s admin',
    body: credentialsForm.extend({
      first_name: fields.optionalName.default(''),
      last_name: fields.optionalName.default(''),
      setup_token: z.string().optional(),
    }),
    answer: accountSchema,
    status: 201,
    async handle(request) {
      const { services } = request;
      const { csrfmiddlewaretoken: _token, ...given } = request.body;
      const email = await admitCredentials(request, INCOMPLETE, 'INVALID_ADMIN_EMAIL');
      if (await isSetUp(services)) throw authRefusal('ADMIN_ALREADY_EXIST');
      if (!given.first_name) throw authRefusal(INCOMPLETE, 'first_name');
      if (!isLongEnough(given.password)) throw authRefusal('INVALID_ADMIN_PASSWORD');
      if (await findUser(services, email)) throw authRefusal('ADMIN_USER_ALREADY_EXIST');
      const display_name = fields.name.safeParse(`${given.first_name} ${given.last_name}`).data;
      const user = await createAccount(services, { ...given, email, display_name });
      return enter(request, user, { method: 'Password' });
    },
  }),
  publicRoute({
    method: 'POST',
    path: `${INSTANCE_PATH}/admins/sign-in`,
    summary: 'Sign in as an admin of the instance',
    body: credentialsForm,
    answer: accountSchema,
    async handle(request) {
      const email = await admitCredentials(
        request,
        'REQUIRED_ADMIN_EMAIL_PASSWORD',
        'INVALID_ADMIN_EMAIL',
      );
      const user = await userByPassword(request, email, request.body.password);
      if (!user) {
        await auditFailure(request, await findUser(request.services, email), 'Wrong password');
        throw authRefusal('ADMIN_AUTHENTICATION_FAILED');
      }
      if (!user.is_instance_admin) throw authRefusal('ADMIN_USER_DOES_NOT_EXIST');
      if (user.is_deactivated) throw authRefusal('ADMIN_USER_DEACTIVATED');
      return enter(request, user, { method: 'Password' });
    },
  }),
];

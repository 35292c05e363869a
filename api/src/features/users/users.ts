import { accountSchema, profileSchema } from '@slipway/shared-types';
import { z } from 'zod';
import type { Feature } from '../../core/feature';
import { userRoute, type Route } from '../../core/http/route';
import { ignoringReadOnly } from '../../core/http/row-routes';
import type { UserScope } from '../../core/http/scopes';
import { readAccount } from '../auth/accounts';
import { auditAccount } from '../auth/entering';
import { replacePicture } from '../pictures/pictures';
import { changeUser, demandSuccessors } from './change-user';
import { deviceRoutes } from './device-routes';
import { preferenceRoutes } from './preference-routes';
import { workRoutes } from './work-routes';

const ME = '/api/users/me';

const accountPatch = z
  .strictObject(profileSchema.shape)
  .pick({ display_name: true, first_name: true, last_name: true, user_timezone: true })
  .partial();

function pictureRoutes(kind: string, field: 'avatar_url' | 'cover_image_url'): Route[] {
  async function handle(request: UserScope): Promise<unknown> {
    const { services, caller } = request;
    await replacePicture(request, { owner_id: caller.user_id, kind }, (path) =>
      changeUser(services, caller.user_id, { [field]: path }),
    );
    return readAccount(services, caller.user_id);
  }
  const path = `${ME}/${kind}`;
  const form = z.object({ file: z.file() });
  return [
    userRoute({
      method: 'POST',
      path,
      summary: `Upload your ${kind}`,
      form,
      answer: accountSchema,
      handle,
    }),
    userRoute({ method: 'DELETE', path, summary: `Remove your ${kind}`, handle }),
  ];
}

export const users: Feature = {
  name: 'Users',
  routes: [
    userRoute({
      method: 'GET',
      path: ME,
      summary: 'Read your account',
      answer: accountSchema,
      handle: ({ services, caller }) => readAccount(services, caller.user_id),
    }),
    userRoute({
      method: 'PATCH',
      path: ME,
      summary: 'Change your name or time zone',
      body: ignoringReadOnly(accountPatch, accountSchema),
      answer: accountSchema,
      handle: ({ services, caller, body }) => changeUser(services, caller.user_id, body),
    }),
    userRoute({
      method: 'DELETE',
      path: ME,
      summary: 'Deactivate your account. An admin of the instance can bring it back',
      async handle(request) {
        const { services, caller } = request;
        await demandSuccessors(services, caller.user_id);
        await changeUser(services, caller.user_id, { is_deactivated: true });
        await auditAccount(request, caller.user_id, {
          kind: 'account',
          event: 'Account deactivated',
        });
      },
    }),
    userRoute({
      method: 'GET',
      path: `${ME}/instance-admin`,
      summary: 'Read whether you are an admin of the instance',
      answer: z.object({ is_instance_admin: z.boolean() }),
      handle: async ({ services, caller }) => ({
        is_instance_admin: (await readAccount(services, caller.user_id)).is_instance_admin,
      }),
    }),
    ...pictureRoutes('avatar', 'avatar_url'),
    ...pictureRoutes('cover', 'cover_image_url'),
    ...preferenceRoutes,
    ...deviceRoutes,
    ...workRoutes,
  ],
};

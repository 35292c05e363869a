import { crashReportSchema, instanceSchema } from '@slipway/shared-types';
import { z } from 'zod';
import { configOf } from '../../core/config/instance-config';
import type { Feature } from '../../core/feature';
import { describeApi } from '../../core/http/openapi';
import { publicRoute } from '../../core/http/route';
import { VERSION } from '../../core/version';
import { isSetUp, setupTokenOf } from '../auth/accounts';
import { methodsOf } from '../auth/methods';
import { adminEntryRoutes } from './admin-entry-routes';
import { configRoutes } from './config-routes';
import { directoryRoutes } from './directory-routes';
import { metricsRoute } from './metrics-route';
import { latestVersionSeen, systemRoutes } from './system-routes';

const healthSchema = z.object({ status: z.literal('ok') });

export function instanceOf(allFeatures: () => readonly Feature[]): Feature {
  let description: object | undefined;
  return {
    name: 'Instance',
    routes: [
      publicRoute({
        method: 'GET',
        path: '/healthz',
        summary: 'Whether the process answers',
        answer: healthSchema,
        handle: async () => ({ status: 'ok' }),
      }),
      publicRoute({
        method: 'GET',
        path: '/readyz',
        summary: 'Whether the database answers too',
        answer: healthSchema,
        async handle({ services }) {
          await services.database.db.command({ ping: 1 });
          return { status: 'ok' };
        },
      }),
      publicRoute({
        method: 'GET',
        path: '/api/instances',
        summary: 'Read the version, the ways to sign in, and whether the first account exists',
        answer: instanceSchema,
        async handle({ services }) {
          const is_setup_done = await isSetUp(services);
          const is_setup_token_required = !is_setup_done && setupTokenOf(services) !== undefined;
          const { SUPPORT_EMAIL = null, COMMUNITY_URL = null } = services.settings;
          return {
            current_version: VERSION,
            latest_version: latestVersionSeen(services),
            is_setup_done,
            is_setup_token_required,
            support_email: SUPPORT_EMAIL,
            community_url: COMMUNITY_URL,
            is_assistant_enabled: (await configOf(services)).AI_BASE_URL !== undefined,
            config: await methodsOf(services),
          };
        },
      }),
      publicRoute({
        method: 'POST',
        path: '/api/crash-reports',
        summary: 'Write a crash of the app to the server’s log',
        body: crashReportSchema,
        answer: z.object({ is_logged: z.boolean(), request_id: z.string() }),
        async handle({ services, ctx, body }) {
          await services.limits.spend('crash', ctx.ip);
          const { request_id } = ctx.state;
          services.log.error(
            { request_id, crash: body, browser: ctx.get('User-Agent') },
            'The app crashed',
          );
          return { is_logged: services.log.isLevelEnabled('error'), request_id };
        },
      }),
      publicRoute({
        method: 'GET',
        path: '/api/openapi.json',
        summary: 'Read this description',
        answer: z.looseObject({ openapi: z.string() }),
        handle: async ({ services, ctx }) => ({
          ...(description ??= describeApi(allFeatures())),
          servers: [{ url: services.address.url('', ctx.req) }],
        }),
      }),
      metricsRoute,
      ...adminEntryRoutes,
      ...configRoutes,
      ...directoryRoutes,
      ...systemRoutes,
    ],
  };
}

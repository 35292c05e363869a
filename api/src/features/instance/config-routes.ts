import {
  AUTH_ERROR,
  configEntrySchema,
  fields,
  invalidField,
  parseOrRefuse,
  Refusal,
  Workspace,
  type ConfigEntry,
} from '@slipway/shared-types';
import { z } from 'zod';
import { audit } from '../../core/audit/audit-store';
import { CONFIG_KEYS, configOf, isSecretKey, storeConfig } from '../../core/config/instance-config';
import { configSchema, type Config } from '../../core/config/settings';
import { messageOf } from '../../core/config/start-error';
import type { Route } from '../../core/http/route';
import { mailerOf } from '../../core/mail/mailer';
import type { Services } from '../../core/services';
import { methodsIn } from '../auth/methods';
import { providersOf, reasonOf, serverOf } from '../auth/providers';
import { adminRoute } from './admin-route';

async function entriesOf(services: Services): Promise<ConfigEntry[]> {
  const config = await configOf(services);
  return CONFIG_KEYS.map((key) => ({
    key,
    value: isSecretKey(key) ? '' : (config[key] ?? ''),
    is_set: config[key] !== undefined,
    is_secret: isSecretKey(key),
    is_from_environment: services.settings[key] !== undefined,
  }));
}

async function demandSound(services: Services, patch: Config): Promise<void> {
  const fixed = CONFIG_KEYS.find((key) => key in patch && services.settings[key] !== undefined);
  if (fixed)
    throw invalidField(fixed, `${fixed} is set in the environment, which wins. Change it there.`);

  const slug = patch.JOIN_WORKSPACE;
  if (slug && (await services.tables.find(Workspace, { slug })).length === 0) {
    throw invalidField('JOIN_WORKSPACE', `No workspace has the address “${slug}”.`);
  }
  const methods = methodsIn({ ...(await configOf(services)), ...patch });
  if (methods.is_email_password_enabled || methods.is_magic_login_enabled) return;
  if (methods.providers.length > 0) return;
  throw new Refusal('invalid', 'That would leave no way to sign in. Set up another method first.');
}

export const configRoutes: Route[] = [
  adminRoute({
    method: 'GET',
    path: '/configurations',
    summary: 'List the instance’s settings. Secrets are never given',
    answer: z.array(configEntrySchema),
    handle: ({ services }) => entriesOf(services),
  }),
  adminRoute({
    method: 'PATCH',
    path: '/configurations',
    summary: 'Change settings, named as in the environment. An empty text unsets one',
    body: z.strictObject(
      Object.fromEntries(CONFIG_KEYS.map((key) => [key, z.string().max(2000).optional()])),
    ),
    answer: z.array(configEntrySchema),
    async handle(request) {
      const { services, body } = request;
      const given = Object.entries(body).map(([key, value]) => [key, value?.trim() || undefined]);
      const patch = parseOrRefuse(configSchema, Object.fromEntries(given));
      await demandSound(services, patch);
      await storeConfig(services, patch);
      const detail = Object.keys(patch).join(', ');
      if (detail) await audit(request, { kind: 'settings', event: 'Instance updated', detail });
      return entriesOf(services);
    },
  }),
  adminRoute({
    method: 'POST',
    path: '/issuer-check',
    summary: 'Ask the saved OpenID Connect issuer for its discovery document',
    answer: z.object({ is_found: z.boolean(), answer: z.string() }),
    async handle({ services }) {
      const provider = providersOf(await configOf(services)).find(({ id }) => id === 'oidc');
      if (!provider) {
        throw new Refusal('invalid', 'Save an issuer, a client ID and a client secret first.');
      }
      return serverOf(provider).then(
        ({ issuer }) => ({ is_found: true, answer: issuer }),
        (error: unknown) => ({ is_found: false, answer: reasonOf(error) }),
      );
    },
  }),
  adminRoute({
    method: 'POST',
    path: '/email-credentials-check',
    summary: 'Send a test mail, and get the mail server’s answer',
    body: z.strictObject({ receiver_email: fields.email }),
    answer: z.object({ is_accepted: z.boolean(), answer: z.string() }),
    async handle({ services, body }) {
      const mailer = await mailerOf(services);
      if (!mailer)
        throw new Refusal('invalid', 'Save a mail server first.', {
          error_code: AUTH_ERROR.SMTP_NOT_CONFIGURED,
        });
      const text = `The Slipway at ${services.address.url()} can send mail.`;
      return mailer.send({ to: body.receiver_email, subject: 'A test from Slipway', text }).then(
        (answer) => ({ is_accepted: true, answer }),
        (error: unknown) => ({ is_accepted: false, answer: messageOf(error) }),
      );
    },
  }),
];

import {
  everyMail,
  fields,
  mailPreferencesSchema,
  Refusal,
  type MailPreferences,
} from '@slipway/shared-types';
import { z } from 'zod';
import { isSameToken } from '../../core/config/secret';
import { defineStore } from '../../core/database/database';
import { publicRoute, userRoute, type Route } from '../../core/http/route';
import { ignoringReadOnly } from '../../core/http/row-routes';
import { mailerOf } from '../../core/mail/mailer';
import type { Services } from '../../core/services';

const UNSUBSCRIBE_PATH = '/api/unsubscribe';

/** What a user has chosen, by the user's id. All else is on. */
export const preferenceStore = defineStore<{ _id: string } & Partial<MailPreferences>>(
  'mail_preferences',
  { _id: String },
);

export async function preferencesOf(services: Services, _id: string): Promise<MailPreferences> {
  const store = services.database.collection(preferenceStore);
  return { ...everyMail(true), ...(await store.findOne({ _id }, { projection: { _id: 0 } })) };
}

async function choose(
  { database }: Services,
  _id: string,
  $set: Partial<MailPreferences>,
): Promise<void> {
  await database.collection(preferenceStore).updateOne({ _id }, { $set }, { upsert: true });
}

const signatureOf = ({ secret }: Services, userId: string): string =>
  secret.derive('unsubscribe', userId);

/** A screen for people, which asks first, and an address for mail programs to post to. */
export function unsubscribeUrls(
  services: Services,
  user: string,
): { screen: string; post: string } {
  const query = new URLSearchParams({ user, signature: signatureOf(services, user) });
  return {
    screen: services.address.url(`/accounts/unsubscribe?${query}`),
    post: services.address.url(`${UNSUBSCRIBE_PATH}/?${query}`),
  };
}

const path = '/api/users/me/notification-preferences';
const answer = mailPreferencesSchema.extend({ is_mail_set_up: z.boolean() });

async function answerFor(services: Services, userId: string): Promise<z.infer<typeof answer>> {
  return {
    ...(await preferencesOf(services, userId)),
    is_mail_set_up: !!(await mailerOf(services)),
  };
}

export const preferenceRoutes: Route[] = [
  userRoute({
    method: 'GET',
    path,
    summary: 'Read what the caller is mailed about',
    answer,
    handle: ({ services, caller }) => answerFor(services, caller.user_id),
  }),
  userRoute({
    method: 'PATCH',
    path,
    summary: 'Choose what the caller is mailed about',
    body: ignoringReadOnly(mailPreferencesSchema.partial(), answer),
    answer,
    async handle({ services, caller, body }) {
      await choose(services, caller.user_id, body);
      return answerFor(services, caller.user_id);
    },
  }),
  publicRoute({
    method: 'POST',
    path: UNSUBSCRIBE_PATH,
    summary: 'Stop all notification mail to a user, by the signed link in one',
    query: z.strictObject({ user: fields.id, signature: z.string() }),
    async handle({ services, query }) {
      if (!isSameToken(query.signature, signatureOf(services, query.user))) {
        throw new Refusal('forbidden', 'This link is incomplete. Copy all of it from the mail.');
      }
      await choose(services, query.user, everyMail(false));
    },
  }),
];

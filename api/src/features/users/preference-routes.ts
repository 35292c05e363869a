import {
  fields,
  onboardingSteps,
  preferencesPatch,
  preferencesSchema,
  USUAL_PREFERENCES,
  Workspace,
  type Preferences,
  type PreferencesPatch,
} from '@slipway/shared-types';
import { z } from 'zod';
import { userStore } from '../../core/auth/account-stores';
import { userRoute, type Route } from '../../core/http/route';
import { ignoringReadOnly } from '../../core/http/row-routes';
import type { UserScope } from '../../core/http/scopes';
import { readAccount, readUser } from '../auth/accounts';
import { invitationsTo } from '../members/own-invitations';
import { ownReaders } from '../workspaces/own-workspaces';
import { themeAnswer, themeToStore } from './theme';

const ME = '/api/users/me';

const answerSchema = preferencesSchema.extend({
  id: fields.id,
  user: fields.id,
  has_billing_address: z.boolean(),
  created_at: fields.instant,
  updated_at: fields.instant,
});
const slugOrNull = z.string().nullable();

type Stored = PreferencesPatch & { updated_at?: string };

export async function preferencesOf({
  services,
  caller,
}: UserScope): Promise<z.infer<typeof answerSchema>> {
  const { _id, created_at, ...user } = await readUser(services, caller.user_id);
  const preferences: Stored = user.preferences ?? {};
  const onboarding_step = { ...onboardingSteps(false), ...preferences.onboarding_step };
  return {
    ...USUAL_PREFERENCES,
    ...preferences,
    theme: themeAnswer(preferences.theme),
    onboarding_step,
    id: _id,
    user: _id,
    has_billing_address: Boolean(preferences.billing_address),
    created_at: created_at.toISOString(),
    updated_at: preferences.updated_at ?? created_at.toISOString(),
  };
}

/** Each value is set by itself, so that two devices' changes both survive. */
async function change(scope: UserScope, patch: PreferencesPatch): Promise<Preferences> {
  const stored: Stored = { ...patch, updated_at: scope.services.now().toISOString() };
  if (patch.theme) stored.theme = themeToStore(patch.theme, (await preferencesOf(scope)).theme);
  const values = Object.entries(stored).flatMap(([name, value]): [string, unknown][] =>
    typeof value === 'object' && value !== null
      ? Object.entries(value).map(([part, inner]) => [`preferences.${name}.${part}`, inner])
      : [[`preferences.${name}`, value]],
  );
  const users = scope.services.database.collection(userStore);
  await users.updateOne({ _id: scope.caller.user_id }, { $set: Object.fromEntries(values) });
  return preferencesOf(scope);
}

async function workspacesOf(
  scope: UserScope,
): Promise<Record<'last' | 'first', Workspace | undefined>> {
  const { last_workspace_id } = await preferencesOf(scope);
  const readers = await ownReaders(scope);
  const all = await Promise.all(readers.map((one) => one.read(Workspace, one.workspaceId)));
  return { last: all.find(({ id }) => id === last_workspace_id), first: all[0] };
}

export const preferenceRoutes: Route[] = [
  userRoute({
    method: 'GET',
    path: `${ME}/profile`,
    summary: 'Read your preferences, and how far your onboarding is',
    answer: answerSchema,
    handle: preferencesOf,
  }),
  userRoute({
    method: 'PATCH',
    path: `${ME}/profile`,
    summary: 'Change your preferences',
    body: ignoringReadOnly(preferencesPatch, answerSchema),
    answer: answerSchema,
    handle: (request) => change(request, request.body),
  }),
  userRoute({
    method: 'PATCH',
    path: `${ME}/onboard`,
    summary: 'Finish your onboarding, or start it over',
    body: z.strictObject({ is_onboarded: z.boolean() }),
    answer: answerSchema,
    async handle(request) {
      const { is_onboarded } = request.body;
      const { last, first } = await workspacesOf(request);
      const last_workspace_id = (last ?? first)?.id ?? null;
      return change(request, {
        is_onboarded,
        onboarding_step: onboardingSteps(is_onboarded),
        last_workspace_id,
      });
    },
  }),
  userRoute({
    method: 'PATCH',
    path: `${ME}/tour-completed`,
    summary: 'Note that you have seen the tour',
    body: z.strictObject({ is_tour_completed: z.boolean() }),
    answer: answerSchema,
    handle: (request) => change(request, request.body),
  }),
  userRoute({
    method: 'GET',
    path: `${ME}/settings`,
    summary: 'Read which workspace to open, and how many invitations wait',
    answer: z.object({
      id: fields.id,
      email: z.string(),
      workspace: z.object({
        last_workspace_id: fields.id.nullable(),
        last_workspace_slug: slugOrNull,
        fallback_workspace_id: fields.id.nullable(),
        fallback_workspace_slug: slugOrNull,
        invites: z.int(),
      }),
    }),
    async handle(request) {
      const { id, email } = await readAccount(request.services, request.caller.user_id);
      const { last, first } = await workspacesOf(request);
      const workspace = {
        last_workspace_id: last?.id ?? null,
        last_workspace_slug: last?.slug ?? null,
        fallback_workspace_id: first?.id ?? null,
        fallback_workspace_slug: first?.slug ?? null,
        invites: (await invitationsTo(request)).length,
      };
      return { id, email, workspace };
    },
  }),
  userRoute({
    method: 'GET',
    path: `${ME}/last-visited-workspace`,
    summary: 'Read the workspace that you had open last',
    answer: z.object({ workspace_details: z.looseObject({ slug: z.string() }).nullable() }),
    handle: async (request) => ({ workspace_details: (await workspacesOf(request)).last ?? null }),
  }),
];

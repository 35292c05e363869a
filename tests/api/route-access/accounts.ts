import { ADMIN, GUEST, MEMBER } from '@slipway/shared-types';
import { pictureForm } from '../../support/instance';
import { createProject, invite } from '../../support/team';
import { admins, anyone, guests, members, sending, signedIn, team, unique } from './rows';

const ME = '/api/users/me';
const I = '/api/instances';

const empty = sending(() => ({}));
const picture = sending(pictureForm);
const ofAdmin = async () => ({ id: team.admin.id });
const each = (routes, row) => Object.fromEntries(routes.map((route) => [route, row]));

/** A workspace for one call to use up. The caller has their usual role in it, beside another admin. */
async function spareWorkspace(caller) {
  const slug = unique();
  const spare = { admin: team.root, W: `/api/workspaces/${slug}` };
  await team.root.post('/api/workspaces/', { name: 'Spare', slug });
  const role = new Map([
    [team.admin, ADMIN],
    [team.member, MEMBER],
    [team.guest, GUEST],
  ]).get(caller);
  if (role) await invite(spare, caller, role);
  return { slug };
}

async function spareProject() {
  const people = [
    [team.member, MEMBER],
    [team.guest, GUEST],
  ];
  return { project_id: (await createProject(team, {}, people)).project.id };
}

/** What these do once they are let in is tested with signing in and administration. */
export const ACCOUNTS = {
  ...each(
    [
      ...[
        'email-check',
        'magic-generate',
        'magic-sign-in',
        'magic-sign-up',
        'forgot-password',
        'reset-password',
      ].map((name) => `POST /auth/${name}/`),
      `POST ${I}/admins/sign-up/`,
      `POST ${I}/admins/sign-in/`,
    ],
    [anyone(400), empty],
  ),
  'POST /auth/second-factor/': [anyone(401), empty],
  ...each(
    ['google', 'github', 'gitlab', 'oidc'].flatMap((id) => [
      `GET /auth/${id}/`,
      `GET /auth/${id}/callback/`,
    ]),
    [anyone(302)],
  ),
  ...each(
    [
      'POST /auth/set-password/',
      'POST /auth/change-password/',
      `POST ${ME}/email-verification/`,
      `POST ${ME}/email-verification/confirm/`,
      `POST ${ME}/second-factor/confirm/`,
      `POST ${ME}/second-factor/recovery-codes/`,
      `DELETE ${ME}/second-factor/`,
    ],
    [signedIn(400), empty],
  ),
  ...each(
    [
      ...[
        'profile',
        'settings',
        'accounts',
        'sessions',
        'activities',
        'instance-admin',
        'last-visited-workspace',
        'workspaces/invitations',
      ].map((name) => `GET ${ME}/${name}/`),
      'GET /api/release-notes/',
      `POST ${ME}/second-factor/`,
    ],
    [signedIn(200)],
  ),
  ...each([`PATCH ${ME}/`, `PATCH ${ME}/profile/`], [signedIn(200), empty]),
  ...each([`POST ${ME}/avatar/`, `POST ${ME}/cover/`], [signedIn(200), picture]),
  ...each([`DELETE ${ME}/avatar/`, `DELETE ${ME}/cover/`], [signedIn(204)]),
  [`DELETE ${ME}/`]: [signedIn(204), async () => ({ asNewcomer: true })],
  [`PATCH ${ME}/onboard/`]: [signedIn(200), sending(() => ({ is_onboarded: true }))],
  [`PATCH ${ME}/tour-completed/`]: [signedIn(200), sending(() => ({ is_tour_completed: true }))],
  [`POST ${ME}/workspaces/invitations/`]: [signedIn(204), sending(() => ({ invitations: [] }))],
  [`DELETE ${ME}/sessions/{session}/`]: [
    signedIn(404),
    async () => ({ session: (await team.root.get(`${ME}/sessions/`))[0].id }),
  ],
  [`GET ${ME}/workspaces/{slug}/project-roles/`]: [guests(200)],
  [`POST ${ME}/workspaces/{slug}/projects/invitations/`]: [
    [401, 404, 404, 204, 204],
    async () => ({ body: { project_ids: [(await createProject(team)).project.id] } }),
  ],
  'GET /api/workspace-slug-check/': [signedIn(200), async () => ({ query: '?slug=free' })],
  'GET /api/assets/v2/pictures/{id}/': [
    signedIn(200),
    async () => ({
      id: (await team.root.post(`${ME}/avatar/`, pictureForm())).avatar_url.split('/').at(-2),
    }),
  ],

  ...each(
    [
      ...[
        'configurations',
        'users',
        'workspaces',
        'check-updates',
        'failed-jobs',
        'audit-log',
        'audit-log/export',
      ].map((name) => `GET ${I}/${name}/`),
      `PATCH ${I}/configurations/`,
      `PATCH ${I}/users/{id}/`,
      `POST ${I}/email-credentials-check/`,
      `POST ${I}/issuer-check/`,
      `POST ${I}/failed-jobs/{job}/retry/`,
      `DELETE ${I}/workspaces/{slug}/`,
    ],
    [signedIn(403), ofAdmin],
  ),

  'DELETE W/': [admins(204), spareWorkspace],
  'POST W/members/leave/': [guests(204), spareWorkspace],
  'POST W/logo/': [admins(200), picture],
  'DELETE W/logo/': [admins(204)],
  ...each(['GET W/audit-log/', 'GET W/audit-log/export/', 'GET W/invite-check/'], [admins(200)]),
  'PATCH W/invitations/{id}/': [
    admins(200),
    async () => {
      const [{ id }] = await team.admin.post(`${team.W}/invitations/`, {
        emails: [{ email: `${unique()}@example.com` }],
      });
      return { id, body: { role: GUEST } };
    },
  ],
  'GET W/project-identifiers/': [members(200), async () => ({ query: '?name=eng' })],
  ...each(
    [
      ...['stats', 'profile', 'issues', 'activity'].map((name) => `GET W/user-${name}/{id}/`),
      'POST W/user-activity/{id}/export/',
      'GET W/workspace-members/me/',
      'GET P/project-members/me/',
    ],
    [guests(200), ofAdmin],
  ),
  'POST P/members/leave/': [guests(204), spareProject],
};

import { MEMBER } from '@slipway/shared-types';
import { formWith, importFile, jiraCsv } from '../../support/jira-csv';
import { PASSWORD, Person } from '../../support/person';
import { createProject, invite } from '../../support/team';
import {
  admins,
  anyone,
  create,
  crud,
  guests,
  members,
  named,
  sending,
  signedIn,
  team,
  unique,
} from './rows';

async function colleague() {
  const person = await Person.signUp(team.server);
  await invite(team, person, MEMBER);
  return person.id;
}

async function membership() {
  const body = { members: [{ member_id: await colleague(), role: MEMBER }] };
  return (await team.admin.post(`${team.P}/members/`, body))[0].id;
}

async function invitation(email = `${unique()}@example.com`) {
  return (await team.admin.post(`${team.W}/invitations/`, { emails: [{ email }] }))[0];
}

/** A token of the caller's own, where they can have one. */
async function token(caller) {
  const owner = caller === team.member ? caller : team.admin;
  return { id: (await owner.post(`${team.W}/api-tokens/`, { label: 'CI' })).id };
}

async function spareProject() {
  const people = [
    [team.member, MEMBER],
    [team.guest, 5],
  ];
  return (await createProject(team, {}, people)).project.id;
}

export const CORE = {
  'GET /healthz': [anyone(200)],
  'GET /metrics/': [anyone(404)],
  'GET /readyz': [anyone(200)],
  'GET /api/instances/': [anyone(200)],
  'POST /api/crash-reports/': [
    anyone(200),
    sending(() => ({ message: 'Broken', stack: '', path: '/' })),
  ],
  'GET /api/openapi.json': [anyone(200)],
  'GET /auth/get-csrf-token/': [anyone(200)],
  'GET /auth/status/': [anyone(200)],
  'POST /auth/sign-up/': [
    anyone(201),
    async () => ({ alone: true, body: { email: `${unique()}@example.com`, password: PASSWORD } }),
  ],
  'POST /auth/sign-in/': [
    anyone(200),
    async () => ({ alone: true, body: { email: team.member.email, password: PASSWORD } }),
  ],
  'POST /auth/sign-out/': [anyone(200), async () => ({ alone: true })],
  'GET /api/users/me/': [signedIn(200)],
  'GET /api/users/me/workspaces/': [signedIn(200)],
  'POST /api/workspaces/': [signedIn(201), sending(() => ({ name: 'Other', slug: unique() }))],

  'GET W/': [guests(200)],
  'PATCH W/': [admins(200), sending(named)],
  'GET W/sets/{set}/': [guests(200)],
  'GET W/members/': [guests(200)],
  'PATCH W/members/{id}/': [
    admins(200),
    async () => ({ id: await colleague(), body: { role: 5 } }),
  ],
  'DELETE W/members/{id}/': [admins(204), async () => ({ id: await colleague() })],
  'GET W/invitations/': [admins(200)],
  'POST W/invitations/': [
    admins(201),
    sending(() => ({ emails: [{ email: `${unique()}@example.com` }] })),
  ],
  'DELETE W/invitations/{id}/': [admins(204), () => invitation()],
  'GET W/invitations/{id}/join/': [
    anyone(200),
    () => invitation().then(({ id, token }) => ({ id, query: `?token=${token}` })),
  ],
  'POST W/invitations/{id}/join/': [
    signedIn(200),
    () => invitation().then(({ id, token }) => ({ id, body: { token, accepted: false } })),
  ],
  'GET W/api-tokens/': [members(200)],
  'POST W/api-tokens/': [members(201), sending(() => ({ label: 'CI' }))],
  'GET W/api-tokens/{id}/': [members(200), token],
  'DELETE W/api-tokens/{id}/': [members(204), token],

  'GET W/projects/': [guests(200)],
  'POST W/projects/': [members(201), sending(() => ({ ...named(), identifier: unique() }))],
  'GET P/': [guests(200)],
  'PATCH P/': [admins(200), sending(named)],
  'DELETE P/': [admins(204), async () => ({ project_id: await spareProject() })],
  'POST P/join/': [
    [401, 404, 404, 200, 200],
    async () => ({ project_id: (await createProject(team)).project.id }),
  ],
  'GET P/members/': [guests(200)],
  'POST P/members/': [
    admins(201),
    async () => ({ body: { members: [{ member_id: await colleague(), role: MEMBER }] } }),
  ],
  'GET P/members/{id}/': [guests(200), async () => ({ id: await membership() })],
  'PATCH P/members/{id}/': [
    admins(200),
    async () => ({ id: await membership(), body: { role: 5 } }),
  ],
  'DELETE P/members/{id}/': [admins(204), async () => ({ id: await membership() })],

  ...crud('states'),
  ...crud('issue-labels'),
  ...crud('issues'),
  'POST P/issues/{id}/move/': [
    members(200),
    async () => ({
      id: (await create('issues')).id,
      body: { after_id: (await create('issues')).id },
    }),
  ],
  'GET P/issue-preview/': [guests(200)],
  'GET P/v2/issues/': [guests(200)],
  'GET P/deleted-issues/': [members(200)],
  'GET P/imports/': [admins(200)],
  'POST P/imports/': [
    admins(202),
    async () => ({ project_id: await spareProject(), body: formWith(jiraCsv(1)) }),
  ],
  'GET P/imports/{id}/': [admins(200), () => importFile(team.admin, team.P, jiraCsv(1))],
};

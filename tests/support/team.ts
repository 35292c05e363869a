import { GUEST, MEMBER, newId } from '@slipway/shared-types';
import { Person } from './person';

export async function invite({ admin, W }, person, role) {
  const [{ id, token }] = await admin.post(`${W}/invitations/`, {
    emails: [{ email: person.email, role }],
    send_mail: false,
  });
  await person.post(`${W}/invitations/${id}/join/`, { token, accepted: true });
}

/** `P` is its API path, `path` its place in the app, and `states` has a state id for each group. */
export async function createProject({ admin, W, slug }, fields = {}, members = []) {
  const identifier = `P${newId().slice(0, 6)}`;
  const project = await admin.post(`${W}/projects/`, { name: 'Engine', identifier, ...fields });
  const P = `${W}/projects/${project.id}`;
  if (members.length > 0) {
    await admin.post(`${P}/members/`, {
      members: members.map(([{ id }, role]) => ({ member_id: id, role })),
    });
  }
  const states = Object.fromEntries(
    (await admin.get(`${P}/states/`)).map((row) => [row.group, row.id]),
  );
  return { project, P, states, path: `/${slug}/projects/${project.id}` };
}

/** A workspace of its own with one public project, ENG, and a person in each role. */
export async function createTeam(server) {
  const names = ['Ada', 'Ben', 'Gil', 'Oz'];
  const [admin, member, guest, outsider] = await Promise.all(
    names.map((name) => Person.signUp(server, name)),
  );
  const slug = `team-${newId().slice(0, 8)}`;
  const workspace = await admin.post('/api/workspaces/', { name: 'Test team', slug });
  const team = { admin, member, guest, outsider, slug, workspace, W: `/api/workspaces/${slug}` };
  await invite(team, member, MEMBER);
  await invite(team, guest, GUEST);
  const members = [
    [member, MEMBER],
    [guest, GUEST],
  ];
  return { ...team, ...(await createProject(team, { identifier: 'ENG' }, members)) };
}

import {
  admins,
  anyone,
  create,
  guests,
  members,
  named,
  sending,
  signedIn,
  team,
  unique,
} from './rows';
import { Person } from '../../support/person';
import { createProject, invite } from '../../support/team';

/** The server itself receives, and answers that it takes no such thing. */
const address = () => ({ url: `${team.server.url}/healthz` });
let hooking;
const webhook = () => team.admin.post(`${team.W}/webhooks/`, address());
const shared = () => (hooking ??= webhook()).then(({ id }) => ({ id }));

async function delivery() {
  const { id } = await shared();
  return { id, delivery_id: (await team.admin.post(`${team.W}/webhooks/${id}/test/`)).id };
}

const VW = '/api/v1/workspaces/{slug}';
const VP = `${VW}/projects/{project_id}`;
const post = (path, body) => team.admin.post(`${team.P.replace('/api', '/api/v1')}/${path}/`, body);
const withBody = (prepare, body) => async () => ({ ...(await prepare()), body: await body() });
const nothing = async () => ({});
const made = (path) => async () => ({ id: (await post(path, named())).id });

/** For calls that leave what they are given as it was. */
function once(prepare) {
  let prepared;
  return () => (prepared ??= prepare());
}

function crud(
  path,
  one,
  body,
  {
    place = nothing,
    create: creating = members(201),
    change = members(200),
    remove = members(204),
  } = {},
) {
  const kept = once(one);
  return {
    [`GET ${VP}/${path}/`]: [guests(200), place],
    [`POST ${VP}/${path}/`]: [creating, withBody(place, body)],
    [`GET ${VP}/${path}/{id}/`]: [guests(200), kept],
    [`PATCH ${VP}/${path}/{id}/`]: [change, withBody(kept, body)],
    [`DELETE ${VP}/${path}/{id}/`]: [remove, one],
  };
}

const issue = once(async () => ({ issue_id: (await create('issues')).id }));
const comment = () => ({ comment_html: '<p>Seen</p>' });
const link = () => ({ url: `https://example.com/${unique()}` });
const part = (path, body) => async () => {
  const { issue_id } = await issue();
  return { issue_id, id: (await post(`issues/${issue_id}/${path}`, body())).id };
};

const workItems = (path) => ({
  ...crud(path, made(path), named),
  ...crud(`${path}/{issue_id}/comments`, part('comments', comment), comment, {
    place: issue,
    create: guests(201),
    change: admins(200),
    remove: admins(204),
  }),
  ...crud(`${path}/{issue_id}/links`, part('links', link), link, { place: issue }),
  [`GET ${VW}/${path}/search/`]: [guests(200)],
  [`GET ${VW}/${path}/{key}/`]: [
    guests(200),
    once(async () => ({ key: `ENG-${(await create('issues')).sequence_id}` })),
  ],
});

function plans(kind) {
  const path = `${kind}s`;
  const plan = once(made(path));
  const issues = async () => ({ issues: [(await issue()).issue_id] });
  async function holding() {
    const { id } = await plan();
    await post(`${path}/${id}/${kind}-issues`, await issues());
    return { id, ...(await issue()) };
  }
  return {
    ...crud(path, made(path), named),
    [`GET ${VP}/archived-${path}/`]: [guests(200)],
    [`POST ${VP}/${path}/{id}/archive/`]: [members(204), made(path)],
    [`DELETE ${VP}/archived-${path}/{id}/unarchive/`]: [members(204), plan],
    [`GET ${VP}/${path}/{id}/${kind}-issues/`]: [guests(200), plan],
    [`POST ${VP}/${path}/{id}/${kind}-issues/`]: [members(200), withBody(plan, issues)],
    [`DELETE ${VP}/${path}/{id}/${kind}-issues/{issue_id}/`]: [members(204), holding],
  };
}

/** A project of its own, with everyone in the role that they have in the workspace. */
async function project() {
  const { member, guest } = team;
  const {
    project: { id },
  } = await createProject(team, {}, [
    [member, 15],
    [guest, 5],
  ]);
  return { project_id: id };
}
const keptProject = once(project);

const newcomer = once(async () => {
  const person = await Person.signUp(team.server);
  await invite(team, person, 15);
  return person.id;
});

async function membership() {
  const { project_id } = await keptProject();
  const id = await newcomer();
  await team.admin.call('POST', `${team.W}/projects/${project_id}/members/`, {
    members: [{ member_id: id, role: 15 }],
  });
  return { project_id, id };
}

const projectMembers = (path) => ({
  [`GET ${VP}/${path}/`]: [guests(200)],
  [`POST ${VP}/${path}/`]: [
    admins(201),
    withBody(keptProject, async () => ({ member: await newcomer() })),
  ],
  [`GET ${VP}/${path}/{id}/`]: [guests(200), membership],
  [`PATCH ${VP}/${path}/{id}/`]: [admins(200), withBody(membership, () => ({ role: 5 }))],
  [`DELETE ${VP}/${path}/{id}/`]: [admins(204), membership],
});

const intake = once(() => team.admin.patch(`${team.P}/`, { inbox_view: true }).then(nothing));
const wish = () => ({ issue: named() });
const request = () => intake().then(async () => ({ id: (await post('intake-issues', wish())).id }));
/** A guest does not see other people's requests. */
const staff = (status) => [401, 404, 404, status, status];

export const OTHER_TOOLS = {
  'POST W/service-api-tokens/': [admins(201)],
  'GET W/webhooks/': [admins(200)],
  'POST W/webhooks/': [admins(201), sending(address)],
  'GET W/webhooks/{id}/': [admins(200), shared],
  'PATCH W/webhooks/{id}/': [admins(200), withBody(shared, address)],
  'DELETE W/webhooks/{id}/': [admins(204), async () => ({ id: (await webhook()).id })],
  'POST W/webhooks/{id}/regenerate/': [admins(200), shared],
  'POST W/webhooks/{id}/test/': [admins(200), shared],
  'GET W/webhooks/{id}/deliveries/': [admins(200), shared],
  'GET W/webhooks/{id}/deliveries/{delivery_id}/': [admins(200), delivery],
  'POST W/webhooks/{id}/deliveries/{delivery_id}/redeliver/': [admins(200), delivery],
  // It takes a token, and no cookie.
  'POST /mcp/': [anyone(401)],

  'GET /api/v1/users/me/': [signedIn(200)],
  [`GET ${VW}/members/`]: [guests(200)],
  [`GET ${VW}/projects/`]: [guests(200)],
  [`POST ${VW}/projects/`]: [members(201), sending(() => ({ ...named(), identifier: unique() }))],
  [`GET ${VP}/`]: [guests(200)],
  [`PATCH ${VP}/`]: [admins(200), withBody(keptProject, named)],
  [`DELETE ${VP}/`]: [admins(204), once(project)],
  [`POST ${VP}/archive/`]: [admins(204), once(project)],
  [`DELETE ${VP}/archive/`]: [admins(204), keptProject],
  ...crud('states', made('states'), named, { create: members(200) }),
  ...crud('labels', made('labels'), named),
  ...workItems('work-items'),
  ...workItems('issues'),
  ...plans('cycle'),
  ...plans('module'),
  // A cycle that has not started cannot be ended, which is said only to those who may end one.
  [`POST ${VP}/cycles/{id}/transfer-issues/`]: [
    members(400),
    once(async () => ({
      ...(await made('cycles')()),
      body: { new_cycle_id: (await made('cycles')()).id },
    })),
  ],
  ...projectMembers('members'),
  ...projectMembers('project-members'),
  [`GET ${VP}/intake-issues/`]: [guests(200)],
  [`POST ${VP}/intake-issues/`]: [guests(201), withBody(intake, wish)],
  [`GET ${VP}/intake-issues/{id}/`]: [staff(200), once(request)],
  [`PATCH ${VP}/intake-issues/{id}/`]: [staff(200), withBody(once(request), wish)],
  [`PATCH ${VP}/intake-issues/{id}/status/`]: [
    staff(200),
    withBody(request, () => ({ status: -1 })),
  ],
  [`DELETE ${VP}/intake-issues/{id}/`]: [staff(204), request],
};

import { admins, create, existing, guests, members, named, sending, team } from './rows';

const issues = (more) => async () => ({
  body: { issue_ids: [(await create('issues')).id], ...more },
});

async function trashed() {
  const { id } = await create('issues');
  await team.admin.delete(`${team.P}/issues/${id}/`);
  return { id };
}

/** A draft of the caller's own, where they can have one. */
const draft = (body) => async (caller) => {
  const owner = caller === team.member ? caller : team.admin;
  return { id: (await owner.post(`${team.P}/issue-drafts/`, named())).id, body: body?.() };
};
const owners = (status) => [401, 404, 404, status, status];

function drafts(path) {
  return {
    [`GET ${path}/`]: [guests(200)],
    [`POST ${path}/`]: [members(201), sending(named)],
    [`GET ${path}/{id}/`]: [owners(200), draft()],
    [`PATCH ${path}/{id}/`]: [owners(200), draft(named)],
    [`DELETE ${path}/{id}/`]: [owners(204), draft()],
  };
}

/** The views are the admin's. Guests see a project's, but not the workspace's. */
function views(base) {
  const view = (given, body) => async () => ({
    id: (await team.admin.post(`${team[base]}/views/`, { ...named(), ...given })).id,
    body,
  });
  const seen = (statuses) => (base === 'P' ? statuses : statuses.with(2, 404));
  return {
    [`GET ${base}/views/`]: [guests(200)],
    [`POST ${base}/views/`]: [members(201), sending(named)],
    [`GET ${base}/views/{id}/`]: [seen(guests(200)), view()],
    [`PATCH ${base}/views/{id}/`]: [seen(members(200)), view({}, named())],
    [`DELETE ${base}/views/{id}/`]: [seen(admins(204)), view()],
    [`POST ${base}/views/{id}/access/`]: [seen(admins(200)), view({}, { access: 1 })],
    [`POST ${base}/views/{id}/lock/`]: [seen(admins(200)), view()],
    [`DELETE ${base}/views/{id}/lock/`]: [seen(admins(204)), view({ is_locked: true })],
  };
}

const choices = sending(() => ({ display_filters: { layout: 'kanban' } }));

export const ISSUES = {
  'GET W/states/': [guests(200)],
  'GET W/labels/': [guests(200)],
  'PUT P/states/{id}/': [members(200), existing('states', named)],
  'POST P/states/{id}/mark-default/': [members(200), existing('states')],

  'GET W/issues/': [guests(200)],
  'GET W/search/': [guests(200)],
  'GET W/entity-search/': [guests(200)],
  'GET P/search-issues/': [guests(200)],
  'GET W/my-issues/': [guests(200)],
  'GET W/issue-keys/{key}/': [
    guests(200),
    async () => ({ key: `eng-${(await create('issues')).sequence_id}` }),
  ],
  'GET P/issues-detail/': [guests(200)],
  'GET P/archived-issues/': [guests(200)],
  'GET P/issues/list/': [
    guests(200),
    async () => ({ query: `?issues=${(await create('issues')).id}` }),
  ],
  'POST P/issues/{id}/archive/': [members(200), existing('issues')],
  'DELETE P/issues/{id}/archive/': [members(204), existing('issues')],
  'POST P/issues/{id}/restore/': [members(200), trashed],
  'GET P/issues/{id}/subscribe/': [guests(200), existing('issues')],
  'POST P/issues/{id}/subscribe/': [guests(201), existing('issues')],
  'DELETE P/issues/{id}/subscribe/': [guests(204), existing('issues')],
  'POST P/bulk-operation-issues/': [members(200), issues({ properties: { priority: 'low' } })],
  'POST P/bulk-archive-issues/': [members(200), issues()],
  'POST P/bulk-subscribe-issues/': [guests(200), issues()],
  'DELETE P/bulk-delete-issues/': [members(204), issues()],
  'POST P/issue-dates/': [
    members(200),
    async () => ({
      body: { updates: [{ id: (await create('issues')).id, start_date: '2027-01-01' }] },
    }),
  ],

  ...drafts('W/draft-issues'),
  ...drafts('P/issue-drafts'),
  'POST W/draft-to-issue/{id}/': [owners(201), draft()],

  ...views('W'),
  ...views('P'),
  'GET P/views/{id}/issues/': [guests(200), existing('views')],
  'GET P/user-properties/': [guests(200)],
  'PATCH P/user-properties/': [guests(200), choices],
  'POST P/project-views/': [guests(200), choices],
  'POST W/workspace-views/': [guests(200), choices],
  'GET P/issue-display-properties/': [guests(200)],
  'POST P/issue-display-properties/': [
    guests(200),
    sending(() => ({ properties: { key: false } })),
  ],
};

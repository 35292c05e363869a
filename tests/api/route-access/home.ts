import { create, guests, members, named, team } from './rows';

/** The caller, where they are in the workspace. */
const self = (caller) => ([team.guest, team.member].includes(caller) ? caller : team.admin);

const dashboard = (rest) => async (caller) => {
  const { id, widgets } = await self(caller).get(`${team.W}/dashboard/`);
  return { id, ...rest?.(id, widgets) };
};

const folderFields = { entity_type: 'folder', name: 'Folder' };
const folder = (body) => async (caller) => {
  const { id } = await self(caller).post(`${team.W}/user-favorites/`, folderFields);
  return { id, body };
};

async function starred(caller, entity_type, { id }) {
  await self(caller).call('POST', `${team.W}/user-favorites/`, {
    entity_type,
    entity_identifier: id,
  });
  return { id };
}

const inProject = (kind) => ({
  [`POST P/user-favorite-${kind}s/`]: [
    guests(201),
    async () => ({ body: { [kind]: (await create(`${kind}s`)).id } }),
  ],
  [`DELETE P/user-favorite-${kind}s/{id}/`]: [
    guests(204),
    async (caller) => starred(caller, kind, await create(`${kind}s`)),
  ],
});

function pagesOf(scope) {
  const page = () => team.admin.post(`${team[scope]}/pages/`, named());
  return {
    [`GET ${scope}/favorite-pages/`]: [guests(200)],
    [`POST ${scope}/favorite-pages/{id}/`]: [
      members(201).with(2, scope === 'P' ? 403 : 404),
      async () => ({ id: (await page()).id }),
    ],
    [`DELETE ${scope}/favorite-pages/{id}/`]: [
      members(204).with(2, 404),
      async (caller) => starred(caller, 'page', await page()),
    ],
  };
}

export const HOME = {
  'GET W/dashboard/': [guests(200)],
  'GET W/dashboard/{id}/': [
    guests(200),
    dashboard(() => ({ query: '?widget_key=overdue_issues' })),
  ],
  'GET /api/dashboard/{id}/': [guests(200), dashboard()],
  'PATCH /api/dashboard/{dashboard_id}/widgets/{id}/': [
    guests(200),
    dashboard((dashboard_id, [{ id }]) => ({ dashboard_id, id, body: { is_visible: false } })),
  ],
  'GET W/user-favorites/': [guests(200)],
  'POST W/user-favorites/': [guests(201), async () => ({ body: folderFields })],
  'PATCH W/user-favorites/{id}/': [guests(200), folder({ name: 'Other' })],
  'DELETE W/user-favorites/{id}/': [guests(204), folder()],
  'GET W/user-favorites/{id}/group/': [guests(200), folder()],
  'GET W/user-favorite-projects/': [guests(200)],
  'POST W/user-favorite-projects/': [
    guests(201),
    async () => ({ body: { project: team.project.id } }),
  ],
  'DELETE W/user-favorite-projects/{id}/': [
    guests(204),
    (caller) => starred(caller, 'project', team.project),
  ],
  ...inProject('cycle'),
  ...inProject('module'),
  ...inProject('view'),
  ...pagesOf('W'),
  ...pagesOf('P'),
};

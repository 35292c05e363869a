import { admins, guests, members, named, team } from './rows';

const text = (words) => ({ description_html: `<p>${words}</p>` });

function formWithFile() {
  const form = new FormData();
  form.append('file', new File(['notes'], 'notes.txt'));
  return form;
}

/** A guest reads their projects' pages, and none of the workspace's. */
function pagesOf(scope) {
  const isProject = scope === 'P';
  const hidden = (rule) => (status) => (isProject ? rule(status) : rule(status).with(2, 404));
  const [readers, writers, managers] = [guests, members, admins].map(hidden);
  const create = () => team.admin.post(`${team[scope]}/pages/`, { ...named(), ...text('First') });
  const page = (body) => async () => ({ id: (await create()).id, body });

  async function version() {
    const { id: page_id } = await create();
    const [{ id }] = await team.admin.get(`${team[scope]}/pages/${page_id}/versions/`);
    return { page_id, id };
  }

  async function deleted() {
    const { id } = await create();
    await team.admin.delete(`${team[scope]}/pages/${id}/`);
    return { id };
  }

  async function locked() {
    const { id } = await create();
    await team.admin.post(`${team[scope]}/pages/${id}/lock/`);
    return { id };
  }

  const one = `${scope}/pages/{id}`;
  const versions = `${scope}/pages/{page_id}/versions`;
  return {
    [`GET ${scope}/pages/`]: [guests(200)],
    [`GET ${scope}/archived-pages/`]: [guests(200)],
    [`POST ${scope}/pages/`]: [members(201), async () => ({ body: named() })],
    [`GET ${one}/`]: [readers(200), page()],
    [`PATCH ${one}/`]: [writers(200), page(text('Second'))],
    [`DELETE ${one}/`]: [managers(204), page()],
    [`POST ${one}/restore/`]: [admins(200).with(2, 404), deleted],
    [`POST ${one}/access/`]: [managers(200), page({ access: 1 })],
    [`POST ${one}/lock/`]: [managers(200), page()],
    [`DELETE ${one}/lock/`]: [managers(204), locked],
    [`POST ${one}/archive/`]: [managers(200), page()],
    [`DELETE ${one}/archive/`]: [managers(204), page()],
    [`POST ${one}/move/`]: [writers(200), page({ parent_id: null })],
    [`POST ${one}/duplicate/`]: [writers(201), page()],
    [`GET ${one}/description/`]: [readers(200), page()],
    [`PATCH ${one}/description/`]: [writers(200), page(text('Second'))],
    [`GET ${one}/backlinks/`]: [readers(200), page()],
    [`GET ${one}/export/`]: [readers(200), page()],
    [`GET ${versions}/`]: [readers(200), version],
    [`GET ${versions}/{id}/`]: [readers(200), version],
    [`POST ${versions}/{id}/restore/`]: [writers(200), version],
  };
}

async function heldFile() {
  const { id, src } = await team.admin.post(`${team.W}/files/`, formWithFile());
  await team.admin.post(`${team.P}/pages/`, { description_html: `<img src="${src}">` });
  return { id, workspace_id: team.workspace.id };
}

export const PAGES = {
  ...pagesOf('W'),
  ...pagesOf('P'),
  'GET P/search/': [guests(200)],
  'GET P/entity-search/': [guests(200)],
  'POST W/files/': [guests(201), async () => ({ body: formWithFile() })],
  'GET /api/assets/v2/files/{workspace_id}/{id}/': [guests(200), heldFile],
};

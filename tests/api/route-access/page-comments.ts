import { admins, guests, named, team } from './rows';

const body = { comment_html: '<p>Why?</p>' };

/** The comment is the admin's. A guest reads none of the workspace's pages. */
function commentsOf(scope) {
  const hidden = (rule) => (status) => (scope === 'P' ? rule(status) : rule(status).with(2, 404));
  const [readers, authors] = [guests, admins].map(hidden);
  const page = (given) => async () => ({
    page_id: (await team.admin.post(`${team[scope]}/pages/`, named())).id,
    body: given,
  });
  const comment = (given) => async () => {
    const { page_id } = await page()();
    const { id } = await team.admin.post(`${team[scope]}/pages/${page_id}/comments/`, body);
    return { page_id, id, body: given };
  };
  const all = `${scope}/pages/{page_id}/comments`;
  return {
    [`GET ${all}/`]: [readers(200), page()],
    [`POST ${all}/`]: [readers(201), page(body)],
    [`GET ${all}/{id}/`]: [readers(200), comment()],
    [`PATCH ${all}/{id}/`]: [authors(200), comment(body)],
    [`DELETE ${all}/{id}/`]: [authors(204), comment()],
    [`POST ${all}/{id}/resolve/`]: [readers(204), comment()],
    [`DELETE ${all}/{id}/resolve/`]: [readers(204), comment()],
  };
}

export const PAGE_COMMENTS = { ...commentsOf('W'), ...commentsOf('P') };

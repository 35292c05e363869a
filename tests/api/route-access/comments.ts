import { create, guests, team } from './rows';

const text = { comment_html: '<p>Seen it too.</p>' };
const thumb = { reaction: '👍' };

/** The caller, where they can write in the project. */
const authorFor = (caller) => ([team.guest, team.member].includes(caller) ? caller : team.admin);

const issue = (body) => async () => ({ issue_id: (await create('issues')).id, body });

const comment = (body) => async (caller) => {
  const { issue_id } = await issue()();
  const { id } = await authorFor(caller).post(`${team.P}/issues/${issue_id}/comments/`, text);
  return { issue_id, id, comment_id: id, body };
};

function reactions(path, target) {
  async function reaction(caller) {
    const given = await target()(caller);
    const address = path.replace(/\{(\w+)\}/, (_, name) => given[name]);
    const { id } = await authorFor(caller).post(`${team.P}/${address}/reactions/`, thumb);
    return { ...given, id };
  }
  return {
    [`GET P/${path}/reactions/`]: [guests(200), target()],
    [`POST P/${path}/reactions/`]: [guests(201), target(thumb)],
    [`DELETE P/${path}/reactions/{id}/`]: [guests(204), reaction],
  };
}

export const COMMENTS = {
  'GET P/issues/{issue_id}/comments/': [guests(200), issue()],
  'POST P/issues/{issue_id}/comments/': [guests(201), issue(text)],
  'GET P/issues/{issue_id}/comments/{id}/': [guests(200), comment()],
  'PATCH P/issues/{issue_id}/comments/{id}/': [guests(200), comment(text)],
  'DELETE P/issues/{issue_id}/comments/{id}/': [guests(204), comment()],
  ...reactions('issues/{issue_id}', issue),
  ...reactions('comments/{comment_id}', comment),
  'GET P/issues/{issue_id}/history/': [guests(200), issue()],
};

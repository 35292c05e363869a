import { announce, attach, sendBytes } from '../../support/attach';
import { anyone, create, guests, members, team } from './rows';

const I = 'P/issues/{issue_id}';
const FILES =
  '/api/assets/v2/workspaces/{slug}/projects/{project_id}/issues/{issue_id}/attachments';
const FILE = { name: 'notes.txt', type: 'text/plain', size: 5 };

const issue = (body) => async () => ({
  issue_id: (await create('issues')).id,
  body: await body?.(),
});
const otherIssues = async () => [(await create('issues')).id];

async function link() {
  const { issue_id } = await issue()();
  const { id } = await team.admin.post(`${team.P}/issues/${issue_id}/issue-links/`, {
    url: 'a.test',
  });
  return { issue_id, id };
}

async function relation() {
  const [{ issue_id }, issues] = [await issue()(), await otherIssues()];
  const relation_type = 'blocking';
  await team.admin.post(`${team.P}/issues/${issue_id}/issue-relation/`, { relation_type, issues });
  return { issue_id, body: { relation_type, related_issue: issues[0] } };
}

async function attachment() {
  const holder = await create('issues');
  return { issue_id: holder.id, id: (await attach(team.admin, team.slug, holder)).id };
}

/** A file that has been sent by the caller, where they may send one. */
async function sentFile(caller) {
  const holder = await create('issues');
  const sender = caller === team.member ? caller : team.admin;
  const { id, url } = await announce(sender, team.slug, holder, FILE);
  await sendBytes(url, 'Hello');
  return { issue_id: holder.id, id };
}

async function signedAddress() {
  const { id, url } = await announce(team.admin, team.slug, await create('issues'), FILE);
  const body = new FormData();
  body.append('file', new Blob(['Hello']), FILE.name);
  return { workspace_id: team.workspace.id, id, query: new URL(url).search, body };
}

export const WIDGETS = {
  [`GET ${I}/sub-issues/`]: [guests(200), issue()],
  [`POST ${I}/sub-issues/`]: [
    members(200),
    issue(async () => ({ sub_issue_ids: await otherIssues() })),
  ],

  [`GET ${I}/issue-links/`]: [guests(200), issue()],
  [`POST ${I}/issue-links/`]: [members(201), issue(() => ({ url: 'a.test' }))],
  [`GET ${I}/issue-links/{id}/`]: [guests(200), link],
  [`PATCH ${I}/issue-links/{id}/`]: [
    members(200),
    async () => ({ ...(await link()), body: { title: 'Spec' } }),
  ],
  [`DELETE ${I}/issue-links/{id}/`]: [members(204), link],

  [`GET ${I}/issue-relation/`]: [guests(200), issue()],
  [`POST ${I}/issue-relation/`]: [
    members(201),
    issue(async () => ({ relation_type: 'duplicate', issues: await otherIssues() })),
  ],
  [`DELETE ${I}/issue-relation/`]: [members(204), relation],
  [`POST ${I}/remove-relation/`]: [members(204), relation],

  [`GET ${FILES}/`]: [guests(200), issue()],
  [`POST ${FILES}/`]: [members(201), issue(() => FILE)],
  [`GET ${FILES}/{id}/`]: [guests(200), attachment],
  [`PATCH ${FILES}/{id}/`]: [members(200), sentFile],
  [`DELETE ${FILES}/{id}/`]: [members(204), attachment],
  'POST /api/assets/v2/uploads/{workspace_id}/{id}/': [anyone(204), signedAddress],
};

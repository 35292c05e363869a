import { create, crud, existing, guests, members, named, team } from './rows';

const M = 'P/modules/{id}';

const module = (body) => existing('modules', body && (() => body));

async function archived() {
  const { id } = await create('modules');
  await team.admin.post(`${team.P}/modules/${id}/archive/`);
  return { id };
}

const withIssue = (bodyOf) => async () => {
  const [{ id }, { id: issue_id }] = await Promise.all([create('modules'), create('issues')]);
  await team.admin.post(`${team.P}/modules/${id}/issues/`, { issues: [issue_id] });
  return { id, issue_id, body: bodyOf?.(id, issue_id) };
};

const withLink = (body) => async () => {
  const { id } = await create('modules');
  const link = await team.admin.post(`${team.P}/modules/${id}/module-links/`, { url: 'a.example' });
  return { id, link_id: link.id, body };
};

export const MODULES = {
  ...crud('modules'),
  [`PUT ${M}/`]: [members(200), existing('modules', named)],
  'GET W/modules/': [guests(200)],
  'GET P/archived-modules/': [guests(200)],
  'GET P/archived-modules/{id}/': [guests(200), archived],
  [`POST ${M}/archive/`]: [members(200), module()],
  [`DELETE ${M}/archive/`]: [members(204), archived],
  [`GET ${M}/user-properties/`]: [guests(200), module()],
  [`PATCH ${M}/user-properties/`]: [guests(200), module({ filters: {} })],
  [`GET ${M}/issues/`]: [guests(200), module()],
  [`POST ${M}/issues/`]: [members(201), withIssue((_id, issueId) => ({ issues: [issueId] }))],
  [`DELETE ${M}/issues/{issue_id}/`]: [members(204), withIssue()],
  'POST P/issues/{issue_id}/modules/': [
    members(201),
    withIssue((id) => ({ removed_modules: [id] })),
  ],
  [`POST ${M}/module-links/`]: [members(201), module({ url: 'b.example' })],
  [`PATCH ${M}/module-links/{link_id}/`]: [members(200), withLink({ title: 'Spec' })],
  [`DELETE ${M}/module-links/{link_id}/`]: [members(204), withLink()],
};

import { admins, create, guests, members, named, sending, team, unique } from './rows';

const post = (path, body) => team.admin.post(`${team.P}/${path}/`, body);

let enabling;
const defaultType = () =>
  (enabling ??= team.admin
    .patch(`${team.P}/`, { is_time_tracking_enabled: true })
    .then(() => post('default-issue-types')));

/** Prepares a call after types and time tracking have been switched on. */
const given = (prepare, body, person) => async () => ({
  ...(await prepare((await defaultType()).id, person)),
  body: typeof body === 'function' ? body() : body,
});
const givenOwn = (prepare, body) => (person) => given(prepare, body, person)();

const dropdown = () => ({ display_name: unique(), property_type: 'OPTION', options: [named()] });
const nothing = async (type_id) => ({ type_id });
const type = () => create('issue-types').then(({ id }) => ({ id }));
async function propertyOf(type_id) {
  const { id, options } = await post(`issue-types/${type_id}/issue-properties`, dropdown());
  return { type_id, property_id: id, id: options[0].id };
}
/** Of a new type, as one takes only so many. */
const property = async () => propertyOf((await type()).id);
const issue = async () => ({ issue_id: (await create('issues')).id });
async function draft(_type, person) {
  const author = person === team.member ? person : team.admin;
  return { issue_id: (await author.post(`${team.P}/issue-drafts/`)).id };
}
const withProperty = (holder) => async (type_id, person) => ({
  ...(await propertyOf(type_id)),
  ...(await holder(type_id, person)),
});
async function worklog() {
  const { issue_id } = await issue();
  return { issue_id, id: (await post(`issues/${issue_id}/worklogs`, { duration: 5 })).id };
}
const newRule = () => ({
  ...named(),
  is_active: false,
  actions: [{ action: 'archive', values: [] }],
});
const rule = async () => ({ id: (await post('rules', newRule())).id });
const template = async () => ({ id: (await create('issue-templates')).id });
const newRecurrence = async () => ({
  template_id: (await template()).id,
  unit: 'year',
  is_active: false,
});
const recurrence = async () => ({ id: (await post('recurrences', await newRecurrence())).id });

/** Of a row that guests do not see. */
const hidden = (member, admin = member) => [401, 404, 404, member, admin];

const PROPERTIES = 'P/issue-types/{type_id}/issue-properties';
const OPTIONS = 'P/issue-properties/{property_id}/options';
const [I, D] = ['P/issues/{issue_id}', 'P/draft-issues/{issue_id}'];

export const PROCESS = {
  'GET W/issue-types/': [guests(200)],
  'GET P/issue-types/': [guests(200)],
  'POST P/default-issue-types/': [admins(201)],
  'POST P/issue-types/': [admins(201), given(nothing, named)],
  'GET P/issue-types/{id}/': [guests(200), given(type)],
  'PATCH P/issue-types/{id}/': [admins(200), given(type, named)],
  'DELETE P/issue-types/{id}/': [admins(204), given(type)],
  [`GET ${PROPERTIES}/`]: [guests(200), given(nothing)],
  [`POST ${PROPERTIES}/`]: [admins(201), given(nothing, dropdown)],
  [`GET ${PROPERTIES}/{property_id}/`]: [guests(200), given(property)],
  [`PATCH ${PROPERTIES}/{property_id}/`]: [admins(200), given(property, { description: 'Why' })],
  [`DELETE ${PROPERTIES}/{property_id}/`]: [admins(204), given(property)],
  'GET P/issue-property-options/': [guests(200)],
  [`POST ${OPTIONS}/`]: [admins(201), given(property, named)],
  [`PATCH ${OPTIONS}/{id}/`]: [admins(200), given(property, named)],
  [`DELETE ${OPTIONS}/{id}/`]: [admins(204), given(property)],
  [`GET ${I}/values/`]: [guests(200), given(issue)],
  [`POST ${I}/values/`]: [members(201), given(issue, { property_values: {} })],
  [`PATCH ${I}/issue-properties/{property_id}/values/`]: [
    members(200),
    given(withProperty(issue), { values: [] }),
  ],
  [`GET ${D}/values/`]: [hidden(200), givenOwn(draft)],
  [`POST ${D}/values/`]: [members(201), givenOwn(draft, { property_values: {} })],
  [`PATCH ${D}/issue-properties/{property_id}/values/`]: [
    members(200),
    givenOwn(withProperty(draft), { values: [] }),
  ],
  [`GET ${I}/property-activity/`]: [guests(200), given(issue)],

  'GET W/worklogs/': [admins(200)],
  'GET W/export-worklogs/': [admins(200)],
  'POST W/export-worklogs/': [admins(202), sending(() => ({ provider: 'csv' }))],
  [`GET ${I}/worklogs/`]: [members(200), given(issue)],
  [`POST ${I}/worklogs/`]: [members(201), given(issue, { duration: 90 })],
  [`PATCH ${I}/worklogs/{id}/`]: [admins(200), given(worklog, { duration: 6 })],
  [`DELETE ${I}/worklogs/{id}/`]: [admins(204), given(worklog)],
  [`GET ${I}/total-worklogs/`]: [members(200), given(issue)],

  'POST /api/v1/dupes/issues/': [
    guests(200),
    sending(() => ({ workspace_slug: team.slug, project_id: team.project.id, title: 'x' })),
  ],

  'GET P/rules/': [guests(200)],
  'POST P/rules/': [admins(201), sending(newRule)],
  'GET P/rules/{id}/': [hidden(200), given(rule)],
  'PATCH P/rules/{id}/': [hidden(403, 200), given(rule, named)],
  'DELETE P/rules/{id}/': [hidden(403, 204), given(rule)],
  'GET P/rule-runs/': [admins(200)],
  'GET P/workflow/': [guests(200)],
  'PATCH P/workflow/': [admins(200), sending(() => ({ is_enabled: false }))],

  'GET P/issue-templates/': [guests(200)],
  'POST P/issue-templates/': [members(201), sending(named)],
  'GET P/issue-templates/{id}/': [hidden(200), given(template)],
  'PATCH P/issue-templates/{id}/': [hidden(200), given(template, named)],
  'DELETE P/issue-templates/{id}/': [hidden(204), given(template)],
  'POST P/issue-templates/{id}/issues/': [members(201), given(template)],
  'GET P/recurrences/': [guests(200)],
  'POST P/recurrences/': [members(201), async () => ({ body: await newRecurrence() })],
  'GET P/recurrences/{id}/': [hidden(200), given(recurrence)],
  'PATCH P/recurrences/{id}/': [hidden(200), given(recurrence, { interval: 2 })],
  'DELETE P/recurrences/{id}/': [hidden(204), given(recurrence)],
};

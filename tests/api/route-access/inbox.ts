import { unsubscribeUrls } from '../../../api/src/features/notifications/preferences';
import { admins, anyone, guests, named, sending, signedIn, team } from './rows';

const N = 'W/users/notifications';
const PUBLIC = '/api/public/anchor/{anchor}';

const notification = (body) => async (caller) => {
  const receiver = [team.guest, team.member].includes(caller) ? caller : team.admin;
  const sender = receiver === team.admin ? team.member : team.admin;
  await sender.post(`${team.P}/issues/`, { ...named(), assignee_ids: [receiver.id] });
  const { results } = await receiver.get(`${team.W}/users/notifications/?per_page=1`);
  return { id: results[0].id, body };
};

const board = () => team.admin.post(`${team.P}/project-deploy-boards/`);

function publishing(scope, kind) {
  const hidden = (statuses) => (scope === 'W' ? statuses.with(2, 404) : statuses);
  const subject = () => team.admin.post(`${team[scope]}/${kind}/`, named());
  async function published() {
    const { id } = await subject();
    await team.admin.post(`${team[scope]}/${kind}/${id}/publish/`);
    return { id };
  }
  const path = `${scope}/${kind}/{id}/publish/`;
  return {
    [`GET ${path}`]: [hidden(guests(200)), published],
    [`POST ${path}`]: [hidden(admins(201)), published],
    [`PATCH ${path}`]: [hidden(admins(200)), published],
    [`DELETE ${path}`]: [hidden(admins(204)), published],
  };
}

async function shownIssue() {
  const form = new FormData();
  form.append('file', new File(['dots'], 'a.png', { type: 'image/png' }));
  const image = await team.admin.post(`${team.W}/files/`, form);
  const fields = { ...named(), description_html: `<img src="${image.src}">` };
  const { id } = await team.admin.post(`${team.P}/issues/`, fields);
  return { anchor: (await board()).anchor, id, image };
}

async function intakeOn() {
  await team.admin.patch(`${team.P}/`, { inbox_view: true });
  const { anchor } = await team.admin.patch(`${team.P}/intake-settings/`, {
    is_form_enabled: true,
  });
  return { anchor };
}

const whileOn = (body) => async () => ({ ...(await intakeOn()), body });

const request = (body) => async () => {
  await intakeOn();
  return { id: (await team.admin.post(`${team.P}/inbox-issues/`, { issue: named() })).id, body };
};

const onOthers = (status) => [401, 404, 404, status, status];

export const INBOX = {
  'GET P/inbox-issues/': [guests(200)],
  'POST P/inbox-issues/': [guests(201), whileOn({ issue: { name: 'Request' } })],
  'GET P/inbox-issues/{id}/': [onOthers(200), request()],
  'PATCH P/inbox-issues/{id}/': [onOthers(200), request({ status: -1 })],
  'DELETE P/inbox-issues/{id}/': [onOthers(204), request()],
  'GET P/intake-settings/': [guests(200)],
  'PATCH P/intake-settings/': [admins(200), sending(() => ({ is_in_app_enabled: true }))],
  'POST P/publish-intake-regenerate/': [admins(200)],
  [`GET ${PUBLIC}/intake/`]: [anyone(200), whileOn()],
  [`POST ${PUBLIC}/intake/`]: [anyone(201), whileOn({ name: 'Request' })],
  [`GET ${N}/`]: [guests(200)],
  [`GET ${N}/unread/`]: [guests(200)],
  [`POST ${N}/mark-all-read/`]: [guests(200)],
  [`PATCH ${N}/{id}/`]: [guests(200), notification({ snoozed_till: null })],
  [`POST ${N}/{id}/read/`]: [guests(200), notification()],
  [`DELETE ${N}/{id}/read/`]: [guests(204), notification()],
  [`POST ${N}/{id}/archive/`]: [guests(200), notification()],
  [`DELETE ${N}/{id}/archive/`]: [guests(204), notification()],
  'GET /api/users/me/notification-preferences/': [signedIn(200)],
  'PATCH /api/users/me/notification-preferences/': [
    signedIn(200),
    sending(() => ({ mention: true })),
  ],
  'POST /api/unsubscribe/': [
    anyone(204),
    async () => ({
      query: new URL(unsubscribeUrls(team.server.services, team.guest.id).post).search,
    }),
  ],
  'GET P/project-deploy-boards/': [guests(200)],
  'POST P/project-deploy-boards/': [admins(201)],
  'PATCH P/project-deploy-boards/{id}/': [admins(200), async () => ({ id: (await board()).id })],
  'DELETE P/project-deploy-boards/{id}/': [admins(204), async () => ({ id: (await board()).id })],
  ...publishing('P', 'views'),
  ...publishing('P', 'pages'),
  ...publishing('W', 'pages'),
  [`GET ${PUBLIC}/`]: [anyone(200), shownIssue],
  [`GET ${PUBLIC}/issues/`]: [anyone(200), shownIssue],
  [`GET ${PUBLIC}/issues/{id}/`]: [anyone(200), shownIssue],
  [`GET ${PUBLIC}/images/{id}/`]: [
    anyone(200),
    () => shownIssue().then(({ anchor, image }) => ({ anchor, id: image.id })),
  ],
};

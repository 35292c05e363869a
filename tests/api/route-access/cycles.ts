import { create, crud, existing, guests, members, sending, team } from './rows';

const PAST = { start_date: '2001-01-01', end_date: '2001-01-14' };
const C = 'P/cycles/{id}';

const cycle = (body) => existing('cycles', body && (() => body));

async function archived() {
  const { id } = await create('cycles');
  await team.admin.post(`${team.P}/cycles/${id}/archive/`);
  return { id };
}

let over;
async function completed() {
  over ??= await team.admin.post(`${team.P}/cycles/`, { name: 'Over', ...PAST });
  return { id: over.id, body: {} };
}

async function withIssue() {
  const [{ id }, issue] = await Promise.all([create('cycles'), create('issues')]);
  const body = { issues: [issue.id] };
  await team.admin.post(`${team.P}/cycles/${id}/cycle-issues/`, body);
  return { id, issue_id: issue.id, body };
}

const update = (body) => async (person) => {
  const { id } = await create('cycles');
  const author = person === team.member ? person : team.admin;
  const posted = await author.post(`${team.P}/cycles/${id}/updates/`, { status: 'on_track' });
  return { id, update_id: posted.id, body };
};

async function reaction(person) {
  const { id, update_id } = await update()(person);
  const actor = [team.guest, team.member].includes(person) ? person : team.admin;
  const path = `${team.P}/cycles/${id}/updates/${update_id}/reactions/`;
  return { id, update_id, reaction_id: (await actor.post(path, { reaction: '👍' })).id };
}

export const CYCLES = {
  ...crud('cycles'),
  'GET W/cycles/': [guests(200)],
  'GET W/active-cycles/': [guests(200)],
  'GET P/archived-cycles/': [guests(200)],
  'GET P/archived-cycles/{id}/': [guests(200), archived],
  'POST P/cycles/date-check/': [guests(200), sending(() => PAST)],
  [`POST ${C}/archive/`]: [members(200), cycle()],
  [`DELETE ${C}/archive/`]: [members(204), archived],
  [`GET ${C}/user-properties/`]: [guests(200), cycle()],
  [`PATCH ${C}/user-properties/`]: [guests(200), cycle({ filters: {} })],
  [`GET ${C}/analytics/`]: [guests(200), cycle()],
  [`GET ${C}/progress/`]: [guests(200), cycle()],
  [`GET ${C}/cycle-progress/`]: [guests(200), cycle()],
  [`POST ${C}/transfer-issues/`]: [members(200), completed],
  [`GET ${C}/cycle-issues/`]: [guests(200), cycle()],
  [`POST ${C}/cycle-issues/`]: [members(201), withIssue],
  [`DELETE ${C}/cycle-issues/{issue_id}/`]: [
    members(204),
    async () => ({ ...(await withIssue()), body: undefined }),
  ],
  [`GET ${C}/updates/`]: [guests(200), cycle()],
  [`POST ${C}/updates/`]: [members(201), cycle({ status: 'at_risk' })],
  [`PATCH ${C}/updates/{update_id}/`]: [members(200), update({ description: 'Late' })],
  [`DELETE ${C}/updates/{update_id}/`]: [members(204), update()],
  [`POST ${C}/updates/{update_id}/reactions/`]: [guests(201), update({ reaction: '👍' })],
  [`DELETE ${C}/updates/{update_id}/reactions/{reaction_id}/`]: [guests(204), reaction],
};

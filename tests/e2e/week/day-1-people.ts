import { expect } from 'vitest';
import { CLIENT } from '../../stand-ins/openid-provider';
import { expectPage } from '../../support/browser';
import { PASSWORD, Person } from '../../support/person';
import { synced } from '../issue-steps';
import {
  button,
  choose,
  field,
  goTo,
  goToSettings,
  heading,
  link,
  rowsOf,
  sidebar,
  submit,
} from './controls';
import { personIn, SLUG, W } from './week';

const DOMAIN = 'harbour.example';
const STAFF = [
  'Ben',
  'Cleo',
  'Dai',
  'Eve',
  ...Array.from({ length: 56 }, (_, at) => `Tester ${at + 1}`),
];

function identityOf(name) {
  const sub = name.toLowerCase().replace(' ', '-');
  return { sub, name, email: `${sub}@${DOMAIN}`, email_verified: true };
}

export async function foundTheWorkspace(week) {
  const lead = await week.openSignedOut('/', { timezoneId: 'Europe/Berlin' });
  week.lead = lead;
  await expectPage(lead.getByText('The first account becomes the admin')).toBeVisible();
  await week.picture('first-screen');
  await submit(lead, 'E-mail', `ada@${DOMAIN}`);
  await submit(lead, 'Password', PASSWORD);
  await submit(lead, 'Your name', 'Ada');
  await submit(lead, 'Workspace name', 'Harbour');
  await expectPage(heading(lead, 'Invite your team')).toBeVisible();
  await button(lead, 'Skip').click();
  await button(lead, 'Next').click();
  await expectPage(heading(lead, 'See work your way')).toBeVisible();
  await week.picture('tour');
  await button(lead, 'Skip tour').click();
  week.api = await personIn(lead, week.slipway);
}

export async function setUpSingleSignOn(week) {
  const { lead, provider } = week;
  await button(lead, 'Your account').click();
  await lead.getByRole('menuitem', { name: 'Instance admin' }).click();
  const form = lead.getByRole('form', { name: 'OpenID Connect' });
  await field(form, 'Client ID').fill(CLIENT.id);
  await field(form, 'Client secret').fill(CLIENT.secret);
  await field(form, 'Name on the button').fill('Harbour ID');
  await submit(form, 'Issuer', provider.url);
  await expectPage(form.getByPlaceholder('Stored, and not shown again')).toHaveValue('');
  await button(form, 'Check the saved issuer').click();
  await expectPage(form).toContainText(/The issuer answers.*until your address is verified/);
  await week.picture('provider');
  await field(lead, 'Domains').fill(DOMAIN);
  await submit(lead, 'Workspace address', SLUG);
  await expectPage(lead.getByText('Joining by domain saved')).toBeVisible();
  await choose(lead, 'Who may sign up', 'Only those who are invited');
  await lead.getByRole('form', { name: 'Access' }).getByRole('button', { name: 'Save' }).click();
  await expectPage(lead.getByText('Access saved')).toBeVisible();
  await week.picture('single-sign-on');
  await link(lead, 'Back').click();
  await goToSettings(lead, 'Members');
}

export async function bringInTheTeam(week) {
  const { lead, provider, slipway, people } = week;
  const ben = await week.openSignedOut('/sign-up', { timezoneId: 'America/Los_Angeles' });
  await submit(ben, 'E-mail', 'stranger@example.com');
  await expectPage(ben.getByRole('alert')).toContainText(/by invitation.*Harbour ID/);
  await expectPage(field(ben, 'Password')).toBeHidden();
  await week.picture('uninvited', ben);
  provider.user = identityOf('Ben');
  await link(ben, 'Continue with Harbour ID').click();
  await synced(ben);
  await week.picture('newcomer', ben);
  await button(ben, 'Skip tour').click();
  week.tabs.Ben = ben;

  for (const name of STAFF.slice(1)) {
    provider.user = identityOf(name);
    people[name] = new Person(slipway);
    await people[name].visit('/auth/oidc/');
  }
  await expectPage(rowsOf(lead, 'Members')).toHaveCount(61);
  await week.picture('members');
}

export async function inviteTwoGuests(week) {
  const { lead, slipway } = week;
  await link(lead, 'Invite people').click();
  await field(lead, 'E-mail addresses').fill('gil@client.example, hana@client.example');
  await choose(lead, 'Role', 'Guest');
  await button(lead, 'Create links').click();
  const linkFor = async (name) =>
    new URL(await lead.getByLabel(`Link for ${name}@client.example`).inputValue());
  const [gils, hanas] = [await linkFor('gil'), await linkFor('hana')];
  await week.picture('invitations');

  const gil = await week.openSignedOut(gils.pathname + gils.search);
  await link(gil, 'Create an account').click();
  await expectPage(field(gil, 'E-mail')).toHaveValue('gil@client.example');
  await button(gil, 'Continue').click();
  await submit(gil, 'Password', PASSWORD);
  await button(gil, 'Accept and join').click();
  await submit(gil, 'Your name', 'Gil');
  await synced(gil);
  await week.picture('guest-without-projects', gil);
  week.tabs.Gil = gil;

  const hana = new Person(slipway);
  const { token, invitation_id } = Object.fromEntries(hanas.searchParams);
  const account = { email: 'hana@client.example', password: PASSWORD, display_name: 'Hana' };
  await hana.post('/auth/sign-up/', { ...account, invitation_token: token });
  await hana.fetchCsrfToken();
  await hana.post(`${W}/invitations/${invitation_id}/join/`, { token, accepted: true });
  await expectPage(lead.getByText('Nobody is waiting to join.')).toBeVisible();
}

export async function createTwoProjects(week) {
  const { lead, api, tabs } = week;
  for (const [name, identifier] of [
    ['Hadoop', 'HAD'],
    ['Shop', 'SHOP'],
  ]) {
    await button(lead, 'Create a project').click();
    await field(lead, 'Name').fill(name);
    await submit(lead, 'Identifier', identifier);
    await expectPage(lead.getByRole('navigation', { name: 'Breadcrumb' })).toContainText(name);
    await synced(lead);
    const { id } = (await api.get(`${W}/projects/`)).find((project) => project.name === name);
    week.projects[identifier] = { P: `${W}/projects/${id}`, path: `/${SLUG}/projects/${id}` };
  }
  await goTo(lead, 'Shop', 'Settings', 'Members');
  await button(lead, 'Add members').click();
  await lead.getByRole('option', { name: 'Gil' }).click();
  await button(lead, 'Choose all 60 members').click();
  await week.picture('add-members');
  await button(lead, 'Add 61 people').click();
  for (const tab of [tabs.Ben, tabs.Gil]) await expectPage(sidebar(tab)).toContainText('Shop');
  await expectPage(tabs.Gil.getByText('Hadoop')).toHaveCount(0);
  expect(await api.get(`${week.projects.SHOP.P}/members/`)).toHaveLength(62);
}

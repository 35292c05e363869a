import { expect } from 'vitest';
import { expectPage } from '../../support/browser';
import { pick } from '../issue-steps';
import {
  button,
  field,
  goTo,
  goToSettings,
  heading,
  issue,
  link,
  press,
  rowsOf,
  type,
} from './controls';
import { PHONE } from './week';

const pathIn = async (page, label) => new URL(await field(page, label).inputValue()).pathname;
const widthOf = (page) => page.evaluate(() => document.documentElement.scrollWidth);

export async function takeTwoRequests(week) {
  const { lead, tabs } = week;
  await goTo(lead, 'Shop', 'Settings', 'Features');
  await lead.getByRole('switch', { name: 'Intake' }).click();
  await lead.getByRole('switch', { name: 'Public form' }).click();
  const form = await pathIn(lead, 'Link to the form');
  await week.picture('intake-settings');

  const visitor = await week.openSignedOut(form, { viewport: PHONE });
  await field(visitor, 'Title').fill('The coupon field is hidden');
  await field(visitor, 'Description').fill('The keyboard covers it.');
  await visitor.getByLabel('Your e-mail').fill('kim@example.com');
  await week.picture('public-form', visitor);
  await button(visitor, 'Send request').click();
  await expectPage(visitor.getByText('Your request has been sent')).toBeVisible();
  tabs.visitor = visitor;

  await goTo(tabs.Gil, 'Shop', 'Intake');
  await button(tabs.Gil, 'New request').click();
  await type(tabs.Gil, 'Sell parrots');
  await press(tabs.Gil, 'ControlOrMeta+Enter');
  await expectPage(rowsOf(tabs.Gil, 'Requests')).toHaveText([/Sell parrots/]);
}

export async function triageOnAPhone(week) {
  const { lead, tabs } = week;
  const desk = lead.viewportSize();
  await lead.setViewportSize(PHONE);
  await button(lead, 'Open the sidebar').click();
  await lead.getByRole('link', { name: /^Inbox/ }).click();
  const entries = rowsOf(lead, 'Notifications');
  await expectPage(entries).toContainText([
    /Sell parrots.*Gil filed a request/,
    /coupon.*A visitor sent a request/,
  ]);
  await week.picture('phone-inbox');
  await entries.getByText('Sell parrots').click();
  await expectPage(button(lead, 'Decline')).toBeInViewport({ ratio: 1 });
  await week.picture('phone-inbox-request');
  await button(lead, 'Decline').click();
  await button(lead, 'Back to the list').click();
  await entries.getByText('coupon').click();
  await link(lead, 'Open the full page').click();
  await expectPage(heading(lead, 'Request 1')).toBeVisible();
  await expectPage(lead.getByText('The keyboard covers it.')).toBeVisible();
  expect(await widthOf(lead)).toBe(PHONE.width);
  await week.picture('phone-request');
  await button(lead, 'Accept').click();
  await expectPage(lead.getByText('No open requests')).toBeVisible();
  await lead.setViewportSize(desk);

  await goTo(tabs.Ben, 'Shop', 'Issues');
  await expectPage(issue(tabs.Ben, 'The coupon field is hidden')).toBeVisible();
  await press(tabs.Gil, 'g', 'i');
  await expectPage(rowsOf(tabs.Gil, 'Notifications')).toHaveText([
    /Sell parrots.*Ada declined your request/,
  ]);
  await press(tabs.Gil, 'j');
  await expectPage(tabs.Gil.getByRole('region', { name: 'Request' })).toContainText('Declined');
  await week.picture('verdict', tabs.Gil);
}

export async function publishARoadmap(week) {
  const { lead, tabs } = week;
  const { visitor } = tabs;
  await goTo(lead, 'Shop', 'Issues');
  await button(lead, 'Publish the board…').click();
  await button(lead, 'Publish').click();
  await visitor.goto(await pathIn(lead, 'Public link'));
  await week.picture('publish');
  await button(lead, 'Done').click();
  const column = (name) => visitor.getByRole('region', { name, exact: true });
  await expectPage(column('Backlog')).toContainText('The coupon field is hidden');
  await week.picture('roadmap-on-a-phone', visitor);
  await visitor.setViewportSize(lead.viewportSize());
  await issue(lead, 'The coupon field is hidden').focus();
  await press(lead, 's');
  await pick(lead, 'In Progress');
  await expectPage(column('In Progress')).toContainText('The coupon field is hidden');
  expect(await visitor.content()).not.toMatch(/Sell parrots|kim@example/);
  await week.picture('roadmap', visitor);
  await visitor.close();
}

export async function removeAGuest(week) {
  const { lead, tabs } = week;
  await goTo(tabs.Gil, 'Shop', 'Pages');
  await rowsOf(tabs.Gil, 'Pages').getByText('Launch plan').click();
  await expectPage(tabs.Gil.locator('.commented').first()).toContainText('Risk');
  await goToSettings(lead, 'Members');
  await lead.getByRole('searchbox', { name: 'Search members' }).fill('client');
  await expectPage(rowsOf(lead, 'Members')).toHaveText([/Gil.*Guest/, /Hana.*Guest/]);
  await button(lead, 'Remove Gil').click();
  await week.picture('remove-guest');
  await button(lead, 'Remove').click();

  await expectPage(heading(tabs.Gil, 'Workspace not found')).toBeVisible();
  const copies = async () =>
    (await tabs.Gil.evaluate(() => indexedDB.databases())).map(({ name }) => name).join();
  await expect.poll(copies).not.toMatch(/:cache:|:page:/);
  await week.picture('removed', tabs.Gil);
  await tabs.Gil.close();
}

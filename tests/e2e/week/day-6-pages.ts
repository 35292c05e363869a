import { expectPage } from '../../support/browser';
import { button, goTo, press, rowsOf } from './controls';

const text = (page) => page.getByRole('textbox', { name: 'Page text' });
const lines = (page) => text(page).locator('> p');
const comments = (page) => page.getByRole('complementary', { name: 'Comments' });
const WRITTEN = ['Goal: ship the basket', 'Risk: the bank is slow'];

async function saved(page) {
  await expectPage(page.getByRole('status', { name: 'Document status' })).toHaveText('Saved');
}

export async function writeTogether(week) {
  const { lead, tabs } = week;
  await goTo(lead, 'Shop', 'Pages');
  await button(lead, 'Write the first page').click();
  await expectPage(lead.getByRole('textbox', { name: 'Page title' })).toBeFocused();
  await lead.keyboard.type('Launch plan\n');
  await expectPage(text(lead)).toBeFocused();
  await lead.keyboard.type('Goal:\nRisk:\n[] Book the room\nOrder cake');
  await saved(lead);

  await goTo(tabs.Ben, 'Shop', 'Pages');
  await rowsOf(tabs.Ben, 'Pages').getByText('Launch plan').click();
  await saved(tabs.Ben);
  await text(lead).getByText('Goal:').click();
  await expectPage(lines(tabs.Ben).first().locator('.document-caret')).toHaveAttribute(
    'data-name',
    'Ada',
  );
  await text(tabs.Ben).getByText('Risk:').click();
  await expectPage(lines(lead).nth(1).locator('.document-caret')).toHaveAttribute(
    'data-name',
    'Ben',
  );
  await Promise.all([
    lead.keyboard.type(' ship the basket'),
    tabs.Ben.keyboard.type(' the bank is slow'),
  ]);
  for (const page of [lead, tabs.Ben]) await expectPage(lines(page)).toContainText(WRITTEN);
  await week.picture('writing');
}

export async function commentOnALine(week) {
  const { lead, tabs } = week;
  await press(tabs.Ben, 'Shift+Home');
  await button(tabs.Ben, 'Comment').click();
  // He does not wait for the comment's editor to load.
  await tabs.Ben.keyboard.type('Shall I call them?');
  await expectPage(tabs.Ben.getByRole('textbox', { name: 'New comment' })).toHaveText(
    'Shall I call them?',
  );
  await press(tabs.Ben, 'ControlOrMeta+Enter');
  await lead.locator('.commented').first().click();
  await button(comments(lead), 'Reply…').click();
  await expectPage(lead.getByRole('textbox', { name: 'Reply' })).toBeFocused();
  await lead.keyboard.type('Yes, today');
  await press(lead, 'ControlOrMeta+Enter');
  await expectPage(comments(tabs.Ben)).toContainText(/Shall I call them\?.*Yes, today/);
  await week.picture('thread');
}

export async function turnAChecklistIntoIssues(week) {
  const { lead, api, projects, tabs } = week;
  await text(lead).evaluate((element) => {
    const [first, last] = element.querySelectorAll('li p');
    element.focus();
    getSelection().setBaseAndExtent(first, 0, last, last.childNodes.length);
  });
  await expectPage(button(lead, 'Turn into issues')).toBeVisible();
  await week.picture('checklist');
  await button(lead, 'Turn into issues').click();
  await expectPage(text(tabs.Ben).getByRole('link')).toHaveText([
    'SHOP-47 Book the room',
    'SHOP-48 Order cake',
  ]);
  // Versions are made by saves, two seconds after an edit. Reading the history saves at once.
  const [{ id }] = await api.get(`${projects.SHOP.P}/pages/`);
  await api.get(`${projects.SHOP.P}/pages/${id}/versions/`);
}

export async function restoreAVersion(week) {
  const { lead, tabs } = week;
  await text(tabs.Ben).getByText('Goal:').click();
  await press(tabs.Ben, 'ControlOrMeta+a');
  await tabs.Ben.keyboard.type('Oops');
  await expectPage(text(lead)).toHaveText('Oops');
  await button(lead, 'History').click();
  const history = lead.getByRole('dialog');
  const versions = history.getByRole('radiogroup', { name: 'Versions' }).getByRole('radio');
  await expectPage(history.locator('ins')).toContainText(['Oops']);
  await week.picture('history');
  await versions.nth(1).click();
  await button(lead, 'Restore this version').click();
  await expectPage(lines(tabs.Ben)).toContainText(WRITTEN);
  await expectPage(text(tabs.Ben).getByRole('link')).toHaveCount(2);
  await expectPage(tabs.Ben.locator('.commented').first()).toContainText('Risk');
  await week.picture('restored', tabs.Ben);
}

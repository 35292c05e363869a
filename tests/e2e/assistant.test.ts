import { CHAT_FAILURE, MEMBER } from '@slipway/shared-types';
import { beforeAll, expect, test } from 'vitest';
import { calling, FOREVER } from '../stand-ins/openai';
import { useAssistedServer } from '../support/assisted-server';
import { expectPage, useBrowser } from '../support/browser';
import { Person } from '../support/person';
import { createTeam, invite } from '../support/team';

const { server, model } = useAssistedServer();
const open = useBrowser();
let root, team, issue;

beforeAll(async () => {
  root = await Person.signUp(server);
  team = await createTeam(server);
  await invite(team, root, MEMBER);
  issue = await team.admin.post(`${team.P}/issues/`, { name: 'Login times out' });
});

const button = (within, name) => within.getByRole('button', { name, exact: true });

test('an answer streams and cites an issue; another is stopped, fails, and changes it once confirmed', async () => {
  const page = await open(team.member, `/${team.slug}/home`);
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  await page.getByRole('link', { name: 'Assistant' }).click();
  const box = page.getByRole('textbox', { name: 'Your question' });
  const last = page.getByRole('log').getByRole('article').last();
  async function ask(question) {
    await box.fill(question);
    await box.press('Enter');
  }

  let goOn;
  const until = new Promise((resolve) => (goOn = resolve));
  const pixel = `${model.url}/pixel.png`;
  model.play(calling('search', { text: 'login' }), ({ messages }) => {
    const [{ key, url }] = JSON.parse(messages.at(-1).content).issues;
    const more = ` [${key}](${url}).\n\n![chart](${pixel}) <img src="${pixel}"> [run](javascript:x())`;
    return { text: 'Start with', until, more };
  });
  await button(page, 'What should I work on next?').click();
  await button(page, 'Model: small').click();
  await page.getByRole('option', { name: 'large' }).click();
  await button(page, 'Send').click();
  await expectPage(last).toContainText('Start with');
  await expectPage(box).toHaveValue('');
  goOn();
  await expectPage(last).toContainText(`[Image: chart] <img src="${pixel}"> run`);
  await expectPage(last.getByRole('link')).toHaveText(['ENG-1', 'ENG-1 Login times out']);
  await expectPage(page.getByRole('list', { name: 'Chats' })).toContainText('A made-up title');
  expect(model.requests[0].model).toBe('large');
  expect(requested).not.toContain(pixel);
  await button(last, 'Good answer').click();

  model.play({ text: 'Once upon', until: FOREVER });
  await ask('Make it urgent');
  await expectPage(last).toContainText('Once upon');
  await button(page, 'Stop').click();
  await expectPage(last).toContainText('The answer was stopped.');
  await expect.poll(() => model.hangUps).toBe(1);

  model.play({ text: 'Half', ending: 'reset' });
  await button(last, 'Ask again').click();
  await expectPage(last.getByRole('alert')).toContainText(CHAT_FAILURE);
  await expectPage(last).toContainText('Make it urgent');

  model.play(calling('update_issue', { issue: 'ENG-1', priority: 'urgent' }), 'Please confirm.');
  await button(last, 'Ask again').click();
  const change = last.getByRole('group', { name: 'Change ENG-1 Login times out' });
  const priority = async () => (await team.admin.get(`${team.P}/issues/${issue.id}/`)).priority;
  await expectPage(change).toContainText('Priorityurgent');
  expect(await priority()).toBe('none');
  await button(change, 'Confirm').dblclick();
  await expectPage(change.getByRole('status')).toHaveText('Done');
  expect(await priority()).toBe('urgent');

  await page.getByRole('link', { name: 'ENG-1', exact: true }).click();
  await page.getByRole('link', { name: 'Ask about this issue' }).click();
  await expectPage(button(page, 'Focus: ENG-1 Login times out')).toBeVisible();
  await page.getByRole('link', { name: 'A made-up title' }).click();
  await expectPage(page.getByRole('article')).toHaveCount(2);
  await expectPage(button(page, 'Good answer').first()).toHaveAttribute('aria-pressed', 'true');

  await page.keyboard.press('Control+k');
  await page.keyboard.type('ask the assistant');
  await page.keyboard.press('Enter');
  await button(page, 'Temporary chat').click();
  model.play('Between us.');
  await ask('A secret');
  await expectPage(last).toContainText('Between us.');
  const threads = page.getByRole('list', { name: 'Chats' }).getByRole('link');
  await expectPage(threads).toHaveText([/A made-up title/]);
  await page.getByRole('searchbox').fill('secret');
  await expectPage(page.getByText('No chat has these words.')).toBeVisible();
  await page.getByRole('searchbox').fill('urgent');
  await threads.click();
  await button(page, 'Delete this chat').click();
  await button(page, 'Delete').click();
  await expectPage(threads).toHaveCount(0);
});

test('the editor previews an operation, which is discarded or takes the selection’s place, also after someone else’s edit', async () => {
  const description_html = '<p>Note: we utilise pumps</p>';
  const { id } = await team.member.post(`${team.P}/pages/`, { name: 'Notes', description_html });
  const page = await open(team.member, `${team.path}/pages/${id}`);
  const text = page.locator('.document[contenteditable=true]');
  const dialog = page.getByRole('dialog', { name: 'Rewrite with AI' });
  async function choose(operation, reply) {
    model.play(reply);
    await button(page, 'Rewrite with AI').click();
    await button(dialog, operation).click();
    await expectPage(dialog.getByRole('region', { name: 'Preview' })).toContainText('pumps');
  }
  await text.getByText('pumps').click();
  await page.keyboard.press('End');
  for (const _ of ' we utilise pumps') await page.keyboard.press('Shift+ArrowLeft');

  await choose('Elaborate', 'we run many pumps');
  await button(dialog, 'Discard').click();
  await expectPage(text).toHaveText('Note: we utilise pumps');
  await choose('Suggest a title', '"On pumps"');
  await button(dialog, 'Use as the title').click();
  await expectPage(page).toHaveTitle(/On pumps/);
  await choose('Simplify', 'we **use** pumps');
  expect(model.requests[0].messages[1].content).toBe('we utilise pumps');
  await team.admin.patch(`${team.P}/pages/${id}/`, {
    description_html: '<p>NB. Note: we utilise pumps</p>',
  });
  await expectPage(text).toContainText('NB.');
  await button(dialog, 'Replace').click();
  await expectPage(text).toBeFocused();
  await page.keyboard.type('!');
  await expect
    .poll(() => text.locator('p').first().innerHTML())
    .toBe('NB. Note: we <strong>use</strong> pumps!');
});

test('without an endpoint the assistant is hidden, and an admin is led to where it is set', async () => {
  const { AI_BASE_URL } = server.settings;
  server.services.settings.AI_BASE_URL = undefined;
  const page = await open(root, `/${team.slug}/assistant`);
  const entry = page.getByRole('link', { name: 'Assistant', exact: true });
  await expectPage(page.getByText('The assistant is not set up')).toBeVisible();
  await expectPage(entry).toHaveCount(0);

  await page.getByRole('link', { name: 'Set an endpoint' }).click();
  await page.getByLabel('Endpoint').fill(AI_BASE_URL);
  await button(page, 'Save').click();
  await expectPage(page.getByText('Assistant saved', { exact: true })).toBeVisible();
  model.play('Hello.');
  await button(page, 'Ask a test question').click();
  await expectPage(page.getByText('small: Hello.')).toBeVisible();
  await page.goBack();
  await expectPage(page.getByRole('textbox', { name: 'Your question' })).toBeVisible();
  await expectPage(entry).toBeVisible();
});

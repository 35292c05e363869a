import { afterAll, expect, test } from 'vitest';
import {
  GITHUB_TOKEN,
  GitHubStandIn,
  pullRequestEvent,
  sendGitHubEvent,
} from '../stand-ins/github';
import { SLACK_APP, SlackStandIn } from '../stand-ins/slack';
import { expectPage, useBrowser } from '../support/browser';
import { Person } from '../support/person';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { expectAccessible } from './expect-accessible';

const [slack, github] = await Promise.all([SlackStandIn.start(), GitHubStandIn.start()]);
const server = useServer({ SLACK_URL: slack.url, OUTBOUND_ALLOW: '127.0.0.1' });
const open = useBrowser();
afterAll(() => [slack, github].forEach((standIn) => standIn.stop()));

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

async function choose(page, label, option) {
  await page.getByRole('combobox', { name: label }).click();
  await page.getByRole('option', { name: option }).click();
}

test('Slack is set up, connected to a channel, and connected by a member', async () => {
  const root = await Person.signUp(server);
  const { admin, member, slug, P } = await createTeam(server);
  const setUp = await open(root, '/god-mode/slack');
  await expectPage(setUp.getByLabel('App manifest')).toHaveValue(/silo\/api\/slack\/events/);
  await setUp.getByLabel('Client ID').fill(SLACK_APP.SLACK_CLIENT_ID);
  await setUp.getByLabel('Client secret').fill(SLACK_APP.SLACK_CLIENT_SECRET);
  await setUp.getByLabel('Signing secret').fill(SLACK_APP.SLACK_SIGNING_SECRET);
  await press(setUp, 'Save');
  await expectPage(setUp.getByText('Slack app saved').first()).toBeVisible();

  const page = await open(admin, `/${slug}/settings/integrations`);
  await press(page, 'Connect Slack');
  await press(page, 'Add channel');
  await choose(page, 'Channel', '#engine');
  await press(page.getByRole('dialog'), 'Add channel');
  await expectPage(page.getByText('Engine → #engine')).toBeVisible();

  const own = await open(member, `/${slug}/settings/connected-accounts`);
  slack.user = undefined;
  await press(own, 'Connect your account');
  await expectPage(own.getByRole('alert').filter({ hasText: 'access_denied' })).toBeVisible();
  slack.user = 'UBEN';
  await press(own, 'Connect your account');
  await expectPage(own.getByRole('switch', { name: 'Direct messages' })).toBeChecked();
  await expectPage(own.getByRole('link', { name: 'Integrations' })).toHaveCount(0);

  slack.troubles = ['not_in_channel'];
  await admin.post(`${P}/issues/`, { name: 'Yours', assignee_ids: [member.id] });
  await expect.poll(() => slack.postsTo('UBEN'), { timeout: 20_000 }).toHaveLength(1);
  await page.reload();
  await expectAccessible(page, page.getByText('Invite Slipway to the channel.'));
});

test('GitHub is connected, and a pull request from a copied branch name shows live on its issue', async () => {
  const { admin, slug, P } = await createTeam(server);
  await admin.post(`${P}/issues/`, { name: 'Fix the leak' });
  github.addIssue({ title: 'From GitHub' });
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await open(admin, `/${slug}/settings/integrations`, { permissions });
  await press(page, 'Connect GitHub');
  await page.getByLabel('Address').fill(github.url);
  await press(page, 'Connect');
  const hook = {
    webhook_url: await page.getByLabel('Webhook address').inputValue(),
    secret: await page.getByLabel('Webhook secret').inputValue(),
  };
  await press(page, 'Done');
  await choose(page, 'When one is merged', 'Done');
  await press(page, 'Add token');
  await page.getByLabel('Token', { exact: true }).fill(GITHUB_TOKEN);
  await press(page, 'Save');
  await press(page, 'Sync a repository');
  await page.getByLabel('Repository', { exact: true }).fill('Codertocat/Hello-World');
  await press(page, 'Start syncing');
  await expectAccessible(page, page.getByText('Engine ↔ Codertocat/Hello-World'));

  await page.goto(`/${slug}/browse/ENG-1`);
  await expectPage(page.getByRole('button', { name: 'Sub-issue' })).toBeVisible();
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('branch name');
  await page.getByRole('option', { name: 'Copy branch name' }).click();
  await expectPage(page.getByText('Branch name copied').first()).toBeVisible();
  const branch = await page.evaluate(() => navigator.clipboard.readText());
  expect(branch).toBe('eng-1-fix-the-leak');

  const development = page.getByRole('region', { name: 'Development' });
  const request = { branch, title: 'Seal <b>it</b>' };
  await sendGitHubEvent(hook, 'pull_request', pullRequestEvent('opened', request));
  await expectPage(development).toContainText(/Seal <b>it<\/b>.*#2\s*Open/);
  await sendGitHubEvent(
    hook,
    'pull_request',
    pullRequestEvent('closed', { ...request, merged_at: '2026-01-02T03:04:05Z' }),
  );
  await expectAccessible(page, development.getByText('Merged'));
  await expectPage(page.getByText(/GitHub.*Done/).first()).toBeVisible();
});

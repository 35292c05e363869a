import { MEMBER } from '@slipway/shared-types';
import { expect, test } from 'vitest';
import { expectPage, useBrowser } from '../support/browser';
import { importFile, jiraCsv } from '../support/jira-csv';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { storedText } from './browser-storage';
import { addIssues, MANUAL, item, pick, synced, titles } from './issue-steps';

const server = useServer();
const open = useBrowser();

/** Leaves matching requests unanswered until the returned function is called. */
async function holdRequests(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

async function syncDialog(page) {
  await page.getByRole('button', { name: /^Sync status/ }).click();
  return page.getByRole('dialog', { name: 'Sync' });
}

test('a return visit paints before any request answers, and then catches up', async () => {
  const team = await createTeam(server);
  await addIssues(team, 'Stored');
  const page = await open(team.admin, `${team.path}/issues`);
  await expect.poll(() => storedText(page)).toContain('Stored');
  await page.goto('about:blank');
  await addIssues(team, 'Added while away');

  const release = await holdRequests(page, /\/(api|auth|socket\.io)\//);
  await page.goto(`${team.path}/issues`);
  await expectPage(titles(page)).toHaveText(['Stored']);
  release();
  await expectPage(titles(page)).toHaveText(['Added while away', 'Stored']);
});

test('on a first visit to a large project, the first screen comes from the server while the rest loads', async () => {
  const team = await createTeam(server);
  await importFile(team.admin, team.P, jiraCsv(1200));
  const page = await open(team.admin, '/healthz');
  const release = await holdRequests(page, /\/sets\/issues:/);
  await page.goto(`${team.path}/issues?layout=board&${MANUAL}`);
  await expectPage(titles(page).first()).toHaveText('Task 1199');
  await expectPage(page.getByText('600', { exact: true })).toHaveCount(2);

  const projects = (await syncDialog(page)).getByRole('list', { name: 'Projects' });
  await expectPage(projects).toContainText('Loading');
  release();
  await expectPage(projects).toContainText('Ready');
});

const FAULTS = {
  off: () => Object.defineProperty(window, 'indexedDB', { value: undefined }),
  broken: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Internal error opening backing store', 'UnknownError');
    };
  },
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
    };
  },
};

test.each(Object.keys(FAULTS))(
  'with storage %s, the app works from the server and says so (rule C2)',
  async (fault) => {
    const team = await createTeam(server);
    const [issue] = await addIssues(team, 'From the server');
    const page = await open(team.admin, '/healthz');
    await page.addInitScript(FAULTS[fault]);
    await page.goto(`${team.path}/issues`);
    await item(page, issue).getByRole('button', { name: 'Priority: No priority' }).click();
    await pick(page, 'High');
    await expect
      .poll(() => team.admin.get(`${team.P}/issues/${issue.id}/`))
      .toMatchObject({ priority: 'high' });
    await expectPage(await syncDialog(page)).toContainText(
      'Everything is read from the server for now.',
    );
  },
);

test('a private project is in no outsider’s browser, and leaves it with their access (rule R6)', async () => {
  const team = await createTeam(server);
  const { admin, member } = team;
  await addIssues(team, 'For everyone');
  const secret = await createProject(team, { name: 'Secret project', network: 0 });
  await admin.post(`${secret.P}/issues/`, { name: 'Secret issue' });
  const page = await open(member, `${team.path}/issues`);
  await synced(page);
  await expect.poll(() => storedText(page)).toContain('For everyone');
  expect(await storedText(page)).not.toContain('Secret');

  const [{ id }] = await admin.post(`${secret.P}/members/`, {
    members: [{ member_id: member.id, role: MEMBER }],
  });
  await expect.poll(() => storedText(page)).toContain('Secret issue');
  await admin.delete(`${secret.P}/members/${id}/`);
  await expect.poll(() => storedText(page)).not.toContain('Secret');
  expect(await storedText(page)).toContain('For everyone');
});

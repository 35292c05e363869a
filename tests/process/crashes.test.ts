import { expect, test } from 'vitest';
import { isRunning } from '../../api/src/core/config/data-dir-lock';
import { addIssues, peek, synced, titles } from '../e2e/issue-steps';
import { expectPage, useBrowser } from '../support/browser';
import { formWith, importEnded, jiraCsv } from '../support/jira-csv';
import { allIssues } from '../support/paging';
import { RealSlipway } from '../support/real-slipway';
import { keepTyping, keepWriting } from '../support/steady-work';
import { createTeam } from '../support/team';

const open = useBrowser();

const CRASHES = {
  async 'the server'(slipway, afterKill) {
    const mongod = await slipway.mongodPid();
    await slipway.process.stop('SIGKILL');
    await afterKill();
    expect(isRunning(mongod)).toBe(true);
    await slipway.start();
  },
  async mongod(slipway, afterKill) {
    process.kill(await slipway.mongodPid(), 'SIGKILL');
    await afterKill();
    await expect.poll(() => slipway.process.output).toContain('MongoDB stopped (SIGKILL');
  },
};

test.each(Object.keys(CRASHES))(
  'after kill -9 of %s during writes and typing, all that was acknowledged is there and clients go on (rules W6, W8, D1)',
  { timeout: 240_000 },
  async (victim) => {
    const slipway = await (await RealSlipway.create()).start();
    const team = await createTeam(slipway);
    const { admin, member, P, path } = team;
    const [issue] = await addIssues(team, { name: 'Open in a browser', priority: 'high' });
    const { id: pageId } = await admin.post(`${P}/pages/`, { name: 'Notes' });
    const page = await open(member, `${path}/issues?priority=high&peek=${issue.id}`);
    await peek(page).getByLabel('Issue description').fill('Before.');

    const typing = await keepTyping(admin, `page:${pageId}`);
    const writing = keepWriting(admin, P);
    await expect
      .poll(() => Math.min(writing.acknowledged.length, typing.acknowledged.length))
      .toBeGreaterThan(40);
    await CRASHES[victim](slipway, async () => {
      typing.leave();
      await page.keyboard.type(' During.');
      await peek(page).getByLabel('Issue title').fill('Renamed during the crash');
      await page.keyboard.press('Enter');
    });
    const written = writing.acknowledged.length;
    await expect
      .poll(() => writing.acknowledged.length, { timeout: 90_000 })
      .toBeGreaterThan(written + 20);
    await writing.stop();

    const issues = await allIssues(admin, P);
    const names = issues.map((row) => row.name);
    expect(names).toEqual(expect.arrayContaining(writing.acknowledged));
    expect(new Set(names).size).toBe(names.length);
    expect(issues.map((row) => row.sequence_id)).toEqual(issues.map((_, index) => index + 1));
    const { description_html } = await admin.get(`${P}/pages/${pageId}/`);
    expect(description_html).toContain(
      typing.acknowledged.map((line) => `<p>${line}</p>`).join(''),
    );

    await expect
      .poll(() => admin.get(`${P}/issues/${issue.id}/`), { timeout: 60_000 })
      .toMatchObject({
        name: 'Renamed during the crash',
        description_html: '<p>Before. During.</p>',
      });
    await addIssues(team, { name: 'After', priority: 'high' });
    await expectPage(titles(page)).toHaveText(['After', 'Renamed during the crash']);
    await synced(page);
  },
);

test('an import that the server dies in goes on by itself, and doubles nothing', async () => {
  const slipway = await (await RealSlipway.create()).start();
  const { admin, P } = await createTeam(slipway);
  const { id } = await admin.post(`${P}/imports/`, formWith(jiraCsv(3000)));
  const processed = async () => (await admin.get(`${P}/imports/${id}/`)).counts.processed;
  await expect.poll(processed, { interval: 10 }).toBeGreaterThan(0);
  await slipway.process.stop('SIGKILL');
  await slipway.start();

  expect(await importEnded(admin, P, id)).toMatchObject({
    status: 'finished',
    counts: { issues: 3000, existing: 0 },
  });
  const issues = await allIssues(admin, P);
  expect(issues.map((issue) => issue.name)).toEqual(
    Array.from({ length: 3000 }, (_, index) => `Task ${index + 1}`),
  );
});

import { expect, test } from 'vitest';
import { expectPage, useBrowser } from '../support/browser';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { expectAccessible } from './expect-accessible';
import { addIssues, item, peek, synced, titles, MANUAL } from './issue-steps';

const server = useServer();
const open = useBrowser();
const DAY_WIDTH = 60;

/** Pulls by so many days, and leaves the button down. */
async function pull(part, days) {
  const { mouse } = part.page();
  const { x, y, width, height } = await part.boundingBox();
  await mouse.move(x + width / 2, y + height / 2);
  await mouse.down();
  await mouse.move(x + width / 2 + days * DAY_WIDTH, y + height / 2, { steps: 3 });
}

test('in Chicago, bars are moved, resized and found again after a long scroll', async () => {
  const team = await createTeam(server);
  const [a, b, c] = await addIssues(
    team,
    { name: 'A', start_date: '2027-03-10', target_date: '2027-03-12' },
    { name: 'B', start_date: '2027-03-12', target_date: '2027-03-13' },
    'C',
  );
  const address = `${team.path}/issues?layout=timeline&${MANUAL}`;
  const page = await open(team.admin, address, { timezoneId: 'America/Chicago' });
  // Far from the bars, whenever the test runs.
  await page.clock.setSystemTime('2026-12-01T12:00:00Z');
  await page.reload();
  const bar = (issue) => item(page, issue).locator('[data-bar]');
  const expectDates = (issue, from, to) =>
    expectPage(bar(issue)).toHaveAttribute('title', `Mar ${from}, 2027 – Mar ${to}, 2027`);
  const chart = page.getByRole('region', { name: 'Timeline' });

  await item(page, a).focus();
  await page.keyboard.press('j');
  await expectPage(bar(b)).toBeInViewport();
  const friday = await page.getByText('Fri 12', { exact: true }).boundingBox();
  expect((await bar(b).boundingBox()).x).toBe(friday.x);

  await pull(bar(b), 3);
  await expectPage(bar(b)).toContainText('Mar 15');
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expectDates(b, 12, 13);
  await pull(bar(b).locator('[data-grip=end]'), 2);
  await page.mouse.up();
  await expectDates(b, 12, 15);
  await expectPage(item(page, b)).toContainText('4 days');
  await expectPage(peek(page)).toBeHidden();

  for (const issue of [a, b]) await bar(issue).click({ modifiers: ['ControlOrMeta'] });
  await pull(bar(b), 1);
  await page.mouse.up();
  await expectDates(a, 11, 13);
  await page.keyboard.press('ControlOrMeta+z');
  await expectDates(a, 10, 12);
  await expectDates(b, 12, 15);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Shift+ArrowRight');
  await expectDates(b, 13, 16);
  await page.keyboard.press('Alt+Shift+ArrowLeft');
  await expectDates(b, 13, 15);
  await page.keyboard.press('Alt+ArrowUp');
  await expectPage(titles(page)).toHaveText(['B', 'A', 'C']);

  await page.mouse.click(friday.x + 10, (await item(page, c).boundingBox()).y + 10);
  await expectPage(bar(c)).toHaveAttribute('title', 'Mar 12, 2027');
  await synced(page);
  await team.member.patch(`${team.P}/issues/${c.id}/`, { target_date: '2027-03-14' });
  await expectDates(c, 12, 14);
  await expectAccessible(page, chart);

  // Five leaps of 73 days go beyond the track's end, and land exactly a year earlier.
  for (let leap = 0; leap < 5; leap += 1) {
    await chart.evaluate(
      (element, left) =>
        new Promise((done) => {
          element.scrollBy({ left });
          requestAnimationFrame(() => requestAnimationFrame(done));
        }),
      -73 * DAY_WIDTH,
    );
  }
  await expectPage(page.getByText('March 2026')).toBeVisible();
  expect((await page.getByText('Thu 12', { exact: true }).boundingBox()).x).toBe(friday.x);
  await page.getByRole('button', { name: 'Scroll to ENG-1' }).click();
  await expectPage(bar(a)).toBeInViewport();

  await pull(bar(a), 1);
  await page.mouse.move(1425, friday.y + 100);
  await expectPage(page.getByText('April 2027')).toBeInViewport();
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expectDates(a, 10, 12);

  const guest = await open(team.guest, `${address}&zoom=quarter`);
  await expectPage(guest.getByRole('radio', { name: 'Quarter' })).toBeChecked();
  await item(guest, a).focus();
  await guest.keyboard.press('k');
  await expectPage(item(guest, b).locator('[data-bar]')).toBeInViewport();
  await expectPage(guest.locator('[data-grip]')).toHaveCount(0);
});

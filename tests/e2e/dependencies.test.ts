import { addDays } from '@slipway/shared-types';
import { expect, test } from 'vitest';
import { expectPage, useBrowser } from '../support/browser';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { expectAccessible } from './expect-accessible';
import { addIssues, item, synced, MANUAL } from './issue-steps';

const server = useServer();
const open = useBrowser();
const day = (count) => addDays(new Date().toISOString().slice(0, 10), count);
const lasting = (name, first, last) => ({ name, start_date: day(first), target_date: day(last) });

async function middleOf(part) {
  const { x, y, width, height } = await part.boundingBox();
  return [x + width / 2, y + height / 2];
}

test('dependencies are drawn by dragging, move what follows, and are marked when broken', async () => {
  const team = await createTeam(server);
  const [a, b, c] = await addIssues(
    team,
    lasting('A', 1, 2),
    lasting('B', 4, 5),
    lasting('C', 4, 6),
  );
  const page = await open(team.admin, `${team.path}/issues?layout=timeline&${MANUAL}`);
  const { mouse, keyboard } = page;
  const bar = (issue) => item(page, issue).locator('[data-bar]');
  const handle = (issue, edge) => bar(issue).locator(`[data-link-handle=${edge}]`);
  const line = (text) => page.locator(`[data-link="${text}"]`);
  async function hold(part, ...to) {
    await mouse.move(...(await middleOf(part)));
    await mouse.down();
    await mouse.move(...to, { steps: 3 });
  }
  async function draw(from, onto) {
    await hold(from, ...(await middleOf(onto)));
    await mouse.up();
  }
  async function expectStarts(...days) {
    for (const [index, issue] of [a, b, c].entries()) {
      await expectPage(bar(issue)).toHaveAttribute('data-start', day(days[index]));
    }
  }

  await expectStarts(1, 4, 4);
  await draw(handle(a, 'end'), bar(b));
  await draw(handle(b, 'start'), bar(c));
  await draw(handle(b, 'end'), handle(c, 'end'));
  await expectPage(page.locator('[data-link] title')).toHaveText([
    'ENG-1 blocks ENG-2',
    'ENG-2 starts before ENG-3',
    'ENG-2 finishes before ENG-3',
  ]);
  await draw(handle(c, 'end'), bar(a));
  await expectPage(
    page.getByText('That would make a loop: ENG-3 blocks ENG-1, which blocks ENG-2'),
  ).toBeVisible();

  const [x, y] = await middleOf(bar(a));
  await hold(bar(a), x + 120, y);
  await expectStarts(3, 6, 6);
  await mouse.up();
  await synced(page);
  expect((await team.member.get(`${team.P}/issues/${c.id}/`)).target_date).toBe(day(8));
  await keyboard.press('ControlOrMeta+z');
  await expectStarts(1, 4, 4);
  await synced(page);

  await team.member.patch(`${team.P}/issues/${a.id}/`, { target_date: day(5) });
  const problem = 'ENG-1 blocks ENG-2, which starts 2 days too early.';
  await expectPage(item(page, b).getByRole('img', { name: problem })).toBeVisible();
  await expectPage(line('ENG-1 blocks ENG-2')).toHaveAttribute('data-violated');
  await expectAccessible(page, page.getByRole('region', { name: 'Timeline' }));

  await mouse.click(...(await middleOf(line('ENG-1 blocks ENG-2'))));
  await page.getByRole('button', { name: 'Remove dependency' }).click();
  await expectPage(page.locator('[data-link]')).toHaveCount(2);
  await expectPage(page.getByRole('img', { name: problem })).toBeHidden();
});

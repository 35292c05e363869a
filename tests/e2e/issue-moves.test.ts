import { expect, test } from 'vitest';
import { expectPage, useBrowser } from '../support/browser';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { addIssues, drag, group, item, peek, pick, synced, titles, MANUAL } from './issue-steps';

const server = useServer();
const open = useBrowser();

test('cards are dragged within and between columns, and a colleague sees each move', async () => {
  const team = await createTeam(server);
  const { backlog, started } = team.states;
  const [a, b, c] = await addIssues(team, 'A', 'B', 'C');
  const page = await open(team.admin, `${team.path}/issues?layout=board&${MANUAL}`);
  const other = await open(team.member, `${team.path}/issues?${MANUAL}`);

  await drag(item(page, c), item(page, a), 0.2);
  await expectPage(titles(group(other, backlog))).toHaveText(['C', 'A', 'B']);
  await drag(item(page, a), group(page, started), 0.5);
  await drag(item(page, b), item(page, a), 0.2);
  await expectPage(titles(group(other, started))).toHaveText(['B', 'A']);

  await drag(item(other, c), item(other, b), 0.8);
  await expectPage(other.getByText('ENG-3 moved to In Progress').first()).toBeVisible();
  await expectPage(titles(group(page, started))).toHaveText(['B', 'C', 'A']);
  await other.keyboard.press('ControlOrMeta+z');
  await expectPage(titles(group(page, backlog))).toHaveText(['C']);
});

test('a drag between labels swaps only that label, and a sorted list says why it stays sorted', async () => {
  const team = await createTeam(server);
  const labels = [];
  for (const name of ['One', 'Three', 'Two']) {
    labels.push((await team.admin.post(`${team.P}/issue-labels/`, { name })).id);
  }
  const [one, three, two] = labels;
  const [a, b] = await addIssues(
    team,
    { name: 'A', label_ids: [one, two] },
    { name: 'B', label_ids: [three] },
  );
  const page = await open(
    team.admin,
    `${team.path}/issues?layout=board&group_by=label_ids&order_by=-created_at`,
  );

  await drag(item(group(page, one), a), item(page, b), 0.2);
  await expectPage(titles(group(page, three))).toHaveText(['B', 'A']);
  await expectPage(titles(group(page, two))).toHaveText(['A']);
  await expectPage(titles(group(page, one))).toHaveCount(0);

  await drag(item(group(page, three), a), item(page, b), 0.2);
  await page.getByRole('button', { name: 'Order manually' }).click();
  await expectPage(titles(group(page, three))).toHaveText(['A', 'B']);
  await expectPage(page.locator(`[data-issue-id="${a.id}"]:focus`)).toHaveCount(1);
});

test('the keyboard walks, moves, previews and opens issues, and Back finds its place', async () => {
  const team = await createTeam(server);
  const [a, b] = await addIssues(team, 'A', 'B', 'C');
  const page = await open(team.admin, `${team.path}/issues?layout=board&${MANUAL}`);
  await expectPage(titles(page)).toHaveCount(3);

  await page.keyboard.press('j');
  await page.keyboard.press('Alt+ArrowDown');
  await expectPage(titles(page)).toHaveText(['B', 'A', 'C']);
  await page.keyboard.press('Shift+ArrowRight');
  await expectPage(item(group(page, team.states.unstarted), a)).toBeFocused();

  await page.keyboard.press('Space');
  await expectPage(peek(page).getByLabel('Issue title')).toHaveValue('A');
  await page.keyboard.press('ArrowLeft');
  await expectPage(peek(page).getByLabel('Issue title')).toHaveValue('B');
  await page.keyboard.press('Escape');
  await expectPage(peek(page)).toBeHidden();
  await page.keyboard.press('Enter');
  await expectPage(page.getByRole('heading', { name: 'ENG-2' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expectPage(item(group(page, team.states.backlog), b)).toBeFocused();
});

test('a hundred cards, each put just below the first, keep their order everywhere', async () => {
  const team = await createTeam(server);
  const names = Array.from({ length: 100 }, (_, index) => `Card ${index}`);
  const { backlog, unstarted } = team.states;
  await addIssues(
    team,
    { name: 'Top', state_id: unstarted },
    { name: 'Bottom', state_id: unstarted },
  );
  await addIssues(team, 'Stays', ...names);
  const page = await open(team.admin, `${team.path}/issues?layout=board&${MANUAL}`);
  await expectPage(titles(group(page, unstarted))).toHaveCount(2);

  await page.keyboard.press('j');
  await page.keyboard.press('j');
  for (const _name of names) {
    await page.keyboard.press('Shift+ArrowRight');
    await page.keyboard.press('ArrowLeft');
  }
  await expectPage(titles(group(page, backlog))).toHaveText(['Stays']);
  await synced(page);

  const order = ['Top', ...names.toReversed(), 'Bottom'];
  const tall = { width: 800, height: 4000 };
  const other = await open(team.member, `${team.path}/issues?${MANUAL}`, { viewport: tall });
  await expectPage(titles(group(other, unstarted))).toHaveText(order);
  await page.goto(`${team.path}/issues?layout=list&${MANUAL}`);
  await page.setViewportSize(tall);
  await expectPage(titles(group(page, unstarted))).toHaveText(order);
});

test('a long project puts only the issues in view on the page, and all can be reached', async () => {
  const team = await createTeam(server);
  const rows = Array.from(
    { length: 1500 },
    (_, index) => `ENG-${index + 1},Issue ${index + 1},Open`,
  );
  const form = new FormData();
  form.set('file', new Blob([['Issue key,Summary,Status', ...rows].join('\n')]), 'issues.csv');
  const job = await team.admin.post(`${team.P}/imports/`, form);
  await expect
    .poll(async () => (await team.admin.get(`${team.P}/imports/${job.id}/`)).status)
    .toBe('finished');

  const page = await open(team.admin, team.path);
  for (const layout of ['list', 'board', 'board&sub_group_by=priority']) {
    await page.goto(
      `${team.path}/issues?layout=${layout}&show_empty_groups=false&order_by=sequence_id`,
    );
    await page.getByRole('link', { name: 'Issue 1', exact: true }).hover();
    await expectPage(page.getByRole('progressbar')).toBeHidden();
    await page.mouse.wheel(0, 1_000_000);
    await expectPage(page.getByRole('link', { name: 'Issue 1500' })).toBeInViewport();
    expect(await titles(page).count()).toBeLessThan(50);
  }

  await page.keyboard.press('ControlOrMeta+a');
  await expectPage(
    page.getByText('At most 1,000 issues can be changed at once').first(),
  ).toBeVisible();
  await page.keyboard.press('e');
  await expectPage(page.getByRole('navigation', { name: 'Breadcrumb' })).toContainText('Issues500');
  await synced(page);
  expect((await team.admin.get(`${team.P}/issues/`)).total_count).toBe(500);
});

test('an open picker stays with its issue while a colleague moves it', async () => {
  const team = await createTeam(server);
  const [a] = await addIssues(team, 'A', 'B');
  const page = await open(team.admin, `${team.path}/issues?${MANUAL}`);

  await item(page, a).getByRole('button', { name: 'Priority: No priority' }).click();
  await team.member.patch(`${team.P}/issues/${a.id}/`, { state_id: team.states.completed });
  await expectPage(titles(page)).toHaveText(['B', 'A']);
  await pick(page, 'High');

  await expect
    .poll(() => team.admin.get(`${team.P}/issues/${a.id}/`))
    .toMatchObject({ priority: 'high', state_id: team.states.completed });
});

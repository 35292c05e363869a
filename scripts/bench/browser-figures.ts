import type { Browser, CDPSession, Page } from '@playwright/test';
import { launchBrowser } from '../browser';
import { medians, print } from './figures';
import { PAGE_TOOLS, type PageTools } from './page-tools';
import type { Seeded, User } from './seed';

const CARD = '[data-issue-id]';
/** Long enough for the server's answer and the write to IndexedDB to be counted too. */
const AFTERMATH_MS = 600;

declare const tools: PageTools;

interface Visit {
  seeded: Seeded;
  page: Page;
  devtools: CDPSession;
}

/** A browser profile that has the project in its local database, and the app in its service worker. */
async function visit(browser: Browser, url: string, user: User, seeded: Seeded): Promise<Visit> {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
  const [name = '', value = ''] = user.headers.Cookie.split('=');
  await context.addCookies([{ name, value, url }]);
  await context.addInitScript(PAGE_TOOLS);
  const page = await context.newPage();
  await page.goto(seeded.board);
  await page.evaluate((projectId) => tools.stored(projectId), seeded.projectId);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  return { seeded, page, devtools };
}

async function metric({ devtools }: Visit, name: string): Promise<number> {
  const { metrics } = await devtools.send('Performance.getMetrics');
  return metrics.find((one) => one.name === name)?.value ?? Number.NaN;
}

async function choose(page: Page, text: string): Promise<void> {
  await page.locator('[cmdk-input]').fill(text);
  await page.getByRole('option', { selected: true, name: text }).waitFor();
  await page.waitForTimeout(300);
}

/** Moves the first card to another state, and gives the main thread's time from Enter until all is quiet. */
async function editTime(visited: Visit): Promise<number> {
  const { page } = visited;
  const card = page.locator(CARD).first();
  const id = await card.getAttribute('data-issue-id');
  await card.focus();
  await page.keyboard.press('s');
  await choose(page, 'In Progress');
  const before = await metric(visited, 'TaskDuration');
  await page.keyboard.press('Enter');
  await page.waitForTimeout(AFTERMATH_MS);
  const spent = (await metric(visited, 'TaskDuration')) - before;
  if ((await card.getAttribute('data-issue-id')) === id) throw new Error('The edit is not shown.');
  return spent * 1000;
}

async function regroupTime({ page }: Visit, label: string, groupKey: string): Promise<number> {
  await page.getByRole('button', { name: 'Display' }).click();
  await page.getByRole('combobox', { name: 'Group by' }).click();
  await choose(page, label);
  await page.evaluate(
    (selector) => tools.expectAfterKey(selector),
    `[data-group-key="${groupKey}"] ${CARD}`,
  );
  await page.keyboard.press('Enter');
  const time = await page.evaluate(() => tools.sinceKey);
  await page.keyboard.press('Escape');
  await page.getByRole('combobox', { name: 'Group by' }).waitFor({ state: 'hidden' });
  return time;
}

async function returnTime({ page, seeded }: Visit, selector: string): Promise<number> {
  await page.goto('about:blank');
  await page.waitForTimeout(1000);
  await page.goto(seeded.board, { waitUntil: 'commit' });
  const time = await page.evaluate((shown) => tools.painted(shown), selector);
  await page.getByRole('button', { name: 'Sync status: Synced' }).waitFor();
  return time;
}

async function bareReadTime({ page }: Visit, url: string): Promise<number> {
  await page.goto(`${url}/healthz`);
  await page.waitForTimeout(1000);
  return page.evaluate(() => tools.timeBareRead());
}

async function editFigures(small: Visit, large: Visit): Promise<void> {
  const [value, few] = await medians(
    { warmUp: 3, measured: 15 },
    () => editTime(large),
    () => editTime(small),
  );
  const baseline = { name: 'at 1,000', value: few };
  print({
    name: 'Main-thread time for an edit, 100,000 issues',
    value,
    unit: 'ms',
    baseline,
    atMost: 2,
  });

  await large.page.context().setOffline(true);
  await editTime(large);
  await large.page.context().setOffline(false);
  console.log('An edit is shown with the network off, so it awaits no request.');
}

async function sizeFigures(large: Visit): Promise<void> {
  await large.devtools.send('HeapProfiler.collectGarbage');
  const heap = (await metric(large, 'JSHeapUsedSize')) / 1e6;
  print({ name: 'Heap at 100,000 issues', value: heap, unit: 'MB', atMost: 250 });
  print({
    name: 'DOM at 100,000 issues',
    value: await metric(large, 'Nodes'),
    unit: 'nodes',
    atMost: 4000,
  });
}

/** Without a target it shows what drawing the board costs, whatever the project's size. */
async function regroupFigure(visited: Visit, atMost?: number): Promise<void> {
  const { seeded, page } = visited;
  const [stateId = ''] = seeded.stateIds;
  const plain = (field: 'priority' | 'state_id'): Promise<number> =>
    page.evaluate((by) => tools.timePlainGrouping(by), field);
  const [byPriority, byState, plainByPriority, plainByState] = await medians(
    { warmUp: 1, measured: 7 },
    () => regroupTime(visited, 'Priority', 'urgent'),
    () => regroupTime(visited, 'State', stateId),
    () => plain('priority'),
    () => plain('state_id'),
  );
  const baseline = { name: 'plain group-and-sort', value: (plainByPriority + plainByState) / 2 };
  print({
    name: `Regroup ${seeded.size.toLocaleString('en')} issues, to paint`,
    value: (byPriority + byState) / 2,
    unit: 'ms',
    ...(atMost && { baseline, atMost }),
  });
}

export async function browserFigures(
  url: string,
  user: User,
  sizes: Record<'empty' | 'small' | 'large', Seeded>,
): Promise<void> {
  const browser = await launchBrowser();
  try {
    const small = await visit(browser, url, user, sizes.small);
    const large = await visit(browser, url, user, sizes.large);
    await editFigures(small, large);
    await regroupFigure(small);
    await small.page.context().close();
    await sizeFigures(large);
    await regroupFigure(large, 3);

    const empty = await visit(browser, url, user, sizes.empty);
    const [value, emptyApp, bareRead] = await medians(
      { warmUp: 1, measured: 7 },
      () => returnTime(large, CARD),
      () => returnTime(empty, 'main h2'),
      () => bareReadTime(large, url),
    );
    const name = `empty app (${emptyApp.toFixed(0)}) and bare IndexedDB read (${bareRead.toFixed(0)})`;
    const baseline = { name, value: emptyApp + bareRead };
    print({
      name: 'Return visit to a usable board, 100,000 issues',
      value,
      unit: 'ms',
      baseline,
      atMost: 2,
    });
  } finally {
    await browser.close();
  }
}

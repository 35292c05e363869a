import { LAYOUT_NAMES, type Layout } from '@slipway/shared-types';
import { launchBrowser } from '../browser';
import { medians, print } from './figures';
import type { PageTools } from './page-tools';
import { regroupTimes } from './regroup';
import type { Seeded, User } from './seed';
import { addressOf, choose, ITEM, metric, settled, visit, type Visit } from './visit';

/** Long enough for the server's answer and the write to IndexedDB to be counted too. */
const AFTERMATH_MS = 600;

declare const tools: PageTools;

type Visits = Record<'empty' | 'small' | 'large', Visit>;

/** Moves the first issue to another state, and gives the main thread's time from Enter until all is quiet. */
async function editTime(visited: Visit): Promise<number> {
  const { page } = visited;
  const item = page.locator(ITEM).first();
  await item.focus();
  await page.keyboard.press('s');
  const state = await page.getByRole('option', { selected: true }).textContent();
  await choose(page, state === 'In Progress' ? 'Todo' : 'In Progress');
  const shown = await item.innerHTML();
  const before = await metric(visited, 'TaskDuration');
  await page.keyboard.press('Enter');
  await page.waitForTimeout(AFTERMATH_MS);
  const spent = (await metric(visited, 'TaskDuration')) - before;
  if ((await item.innerHTML()) === shown) throw new Error('The edit is not shown.');
  return spent * 1000;
}

async function returnTime(visited: Visit, layout: Layout, selector: string): Promise<number> {
  const { page } = visited;
  await page.goto('about:blank');
  await page.waitForTimeout(1000);
  await page.goto(addressOf(visited, layout), { waitUntil: 'commit' });
  const time = await page.evaluate((shown) => tools.painted(shown), selector);
  await settled(visited);
  return time;
}

async function bareReadTime({ page }: Visit, url: string): Promise<number> {
  await page.goto(`${url}/healthz`);
  await page.waitForTimeout(1000);
  return page.evaluate(() => tools.timeBareRead());
}

async function editFigure({ small, large }: Visits): Promise<void> {
  const [value, few] = await medians(
    { warmUp: 3, measured: 11 },
    () => editTime(large),
    () => editTime(small),
  );
  await large.page.context().setOffline(true);
  await editTime(large);
  await large.page.context().setOffline(false);
  const name = '  Main-thread time for an edit, which is also shown with the network off';
  print({ name, value, unit: 'ms', baseline: { name: 'at 1,000', value: few }, atMost: 2 });
}

async function sizeFigures(large: Visit): Promise<void> {
  await large.devtools.send('HeapProfiler.collectGarbage');
  const heap = (await metric(large, 'JSHeapUsedSize')) / 1e6;
  print({ name: '  Heap', value: heap, unit: 'MB', atMost: 250 });
  print({ name: '  DOM', value: await metric(large, 'Nodes'), unit: 'nodes', atMost: 4000 });
}

async function returnFigure({ empty, large }: Visits, layout: Layout, url: string): Promise<void> {
  const [value, emptyApp, bareRead] = await medians(
    { warmUp: 1, measured: 5 },
    () => returnTime(large, layout, ITEM),
    () => returnTime(empty, 'list', 'main h2'),
    () => bareReadTime(large, url),
  );
  const name = `empty app (${emptyApp.toFixed(0)}) and bare IndexedDB read (${bareRead.toFixed(0)})`;
  const baseline = { name, value: emptyApp + bareRead };
  print({ name: '  Return visit', value, unit: 'ms', baseline, atMost: 2 });
}

async function layoutFigures(visits: Visits, layout: Layout, url: string): Promise<void> {
  const { small, large } = visits;
  console.log(`${LAYOUT_NAMES[layout]}, 100,000 issues`);
  for (const visited of [small, large]) await returnTime(visited, layout, ITEM);
  await editFigure(visits);
  await sizeFigures(large);

  const { ours, plain } = await regroupTimes(large, layout);
  const baseline = { name: 'plain JavaScript', value: plain };
  print({ name: '  Regroup, to paint', value: ours, unit: 'ms', baseline, atMost: 3 });
  // This shows what drawing costs, whatever the project's size.
  print({
    name: '  The same at 1,000',
    value: (await regroupTimes(small, layout)).ours,
    unit: 'ms',
  });
  await returnFigure(visits, layout, url);
}

export async function browserFigures(
  url: string,
  user: User,
  sizes: Record<keyof Visits, Seeded>,
  layouts: readonly Layout[],
): Promise<void> {
  const browser = await launchBrowser();
  try {
    const visits = {
      empty: await visit(browser, url, user, sizes.empty),
      small: await visit(browser, url, user, sizes.small),
      large: await visit(browser, url, user, sizes.large),
    };
    for (const layout of layouts) await layoutFigures(visits, layout, url);
  } finally {
    await browser.close();
  }
}

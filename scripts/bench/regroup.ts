import type { Layout } from '@slipway/shared-types';
import { medians } from './figures';
import type { PageTools, PlainField } from './page-tools';
import { choose, ITEM, settled, type Visit } from './visit';

declare const tools: PageTools;

/** One change of arrangement, and the plain JavaScript that it is held against. */
interface Step {
  prepare(visited: Visit): Promise<void>;
  /** What is on screen once it is done. */
  shows(visited: Visit): Promise<string> | string;
  plain: [way: 'group' | 'order', field: PlainField];
}

function displaying(option: string, choice: string): Step['prepare'] {
  return async ({ page }) => {
    await page.getByRole('button', { name: 'Display' }).click();
    await page.getByRole('combobox', { name: option }).click();
    await choose(page, choice);
  };
}

function commanding(command: string): Step['prepare'] {
  return async ({ page }) => {
    await page.keyboard.press('Control+k');
    await choose(page, command);
  };
}

const inGroup = (key: string | undefined): string => `[data-group-key="${key}"] ${ITEM}`;

const REGROUPING: Step[] = [
  {
    prepare: displaying('Group by', 'Priority'),
    shows: () => inGroup('urgent'),
    plain: ['group', 'priority'],
  },
  {
    prepare: displaying('Group by', 'State'),
    // A board starts with the first state, and a list with the one that work is under way in.
    shows: ({ seeded }) => `${inGroup(seeded.stateIds[0])}, ${inGroup(seeded.stateIds[2])}`,
    plain: ['group', 'state_id'],
  },
];

async function otherIssues({ page }: Visit): Promise<string> {
  // One issue may come first in both orders, but hardly five.
  const items = (await page.locator(ITEM).all()).slice(0, 5);
  const ids = await Promise.all(items.map((item) => item.getAttribute('data-issue-id')));
  return `main:not(${ids.map((id) => `:has([data-issue-id="${id}"])`).join('')}) ${ITEM}`;
}

const REORDERING: Step[] = [
  { prepare: displaying('Order by', 'Priority'), shows: otherIssues, plain: ['order', 'priority'] },
  {
    prepare: displaying('Order by', 'Due date'),
    shows: otherIssues,
    plain: ['order', 'target_date'],
  },
];

/** A calendar has one grouping, so it is timed coming from a list. */
const BY_DAY: Step = {
  async prepare(visited) {
    await commanding('Show as a list')(visited);
    await visited.page.keyboard.press('Enter');
    await visited.page.locator(inGroup(visited.seeded.stateIds[2])).first().waitFor();
    await settled(visited);
    await commanding('Show as a calendar')(visited);
  },
  shows: () => `[data-group-key^="${new Date().toISOString().slice(0, 8)}"] ${ITEM}`,
  plain: ['group', 'target_date'],
};

const STEPS: Record<Layout, Step[]> = {
  list: REGROUPING,
  kanban: REGROUPING,
  calendar: [BY_DAY],
  spreadsheet: REORDERING,
  gantt_chart: REORDERING,
};

async function timeOf(visited: Visit, step: Step): Promise<number> {
  const { page } = visited;
  await step.prepare(visited);
  await page.evaluate((selector) => tools.expectAfterKey(selector), await step.shows(visited));
  await page.keyboard.press('Enter');
  const time = await page.evaluate(() => tools.sinceKey);
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await settled(visited);
  return time;
}

/** The mean over a layout's steps: ours, and plain JavaScript's. */
export async function regroupTimes(
  visited: Visit,
  layout: Layout,
): Promise<{ ours: number; plain: number }> {
  const steps = STEPS[layout];
  const times = await medians(
    { warmUp: 1, measured: 7 },
    ...steps.map((step) => () => timeOf(visited, step)),
    ...steps.map(
      ({ plain }) =>
        () =>
          visited.page.evaluate((how) => tools.timePlain(...how), plain),
    ),
  );
  const mean = (values: number[]): number =>
    values.reduce((sum, value) => sum + value) / values.length;
  return { ours: mean(times.slice(0, steps.length)), plain: mean(times.slice(steps.length)) };
}

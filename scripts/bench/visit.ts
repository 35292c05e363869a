import type { Browser, CDPSession, Page } from '@playwright/test';
import type { Layout } from '@slipway/shared-types';
import { PAGE_TOOLS, type PageTools } from './page-tools';
import type { Seeded, User } from './seed';

export const ITEM = '[data-issue-id]';

declare const tools: PageTools;

export interface Visit {
  seeded: Seeded;
  page: Page;
  devtools: CDPSession;
}

/** A browser profile that has the project in its local database, and the app in its service worker. */
export async function visit(
  browser: Browser,
  url: string,
  user: User,
  seeded: Seeded,
): Promise<Visit> {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
  const [name = '', value = ''] = user.headers.Cookie.split('=');
  await context.addCookies([{ name, value, url }]);
  await context.addInitScript(PAGE_TOOLS);
  const page = await context.newPage();
  await page.goto(seeded.list);
  await page.evaluate((projectId) => tools.stored(projectId), seeded.projectId);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  return { seeded, page, devtools };
}

export function addressOf({ seeded }: Visit, layout: Layout): string {
  return `${seeded.list}?layout=${layout}`;
}

export async function settled({ page }: Visit): Promise<void> {
  await page.getByRole('button', { name: 'Sync status: Synced' }).waitFor();
}

export async function metric({ devtools }: Visit, name: string): Promise<number> {
  const { metrics } = await devtools.send('Performance.getMetrics');
  return metrics.find((one) => one.name === name)?.value ?? Number.NaN;
}

export async function choose(page: Page, text: string): Promise<void> {
  await page.locator('[cmdk-input]').fill(text);
  await page.getByRole('option', { selected: true, name: text }).waitFor();
  await page.waitForTimeout(300);
}

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { launchBrowser } from '../browser';
import { print } from './figures';
import type { Seeded, User } from './seed';
import { ITEM } from './visit';

/** For the jobs that run at start. */
const SETTLING_MS = 10_000;

/** Linux alone has this figure. */
export async function pssMegabytes(pid: number | undefined): Promise<number> {
  const text = await readFile(`/proc/${pid}/smaps_rollup`, 'utf8');
  return Number(/^Pss: +(\d+)/m.exec(text)?.[1]) / 1024;
}

export async function freshMemory(pid: number | undefined, dataDir: string): Promise<void> {
  await pause(SETTLING_MS);
  const mongod = Number.parseInt(await readFile(join(dataDir, 'mongodb/mongod.lock'), 'utf8'));
  const [own, database] = [await pssMegabytes(pid), await pssMegabytes(mongod)];
  const name = `Memory after a start (server ${own.toFixed(0)}, MongoDB ${database.toFixed(0)})`;
  print({ name, value: own + database, unit: 'MB PSS', atMost: 400 });
}

/** Every script that a new browser has asked for by the time that the first card is in the page. */
export async function firstBoardScripts(url: string, user: User, seeded: Seeded): Promise<void> {
  const browser = await launchBrowser();
  const context = await browser.newContext({ serviceWorkers: 'block' });
  const [name = '', value = ''] = user.headers.Cookie.split('=');
  await context.addCookies([{ name, value, url }]);
  await context.addInitScript(`new MutationObserver(() => {
    if (document.querySelector('${ITEM}')) window.firstCardAt ??= performance.now();
  }).observe(document, { childList: true, subtree: true })`);
  const page = await context.newPage();
  await page.goto(`${seeded.list}?layout=kanban`);
  await page.locator(ITEM).first().waitFor();
  await page.waitForLoadState('networkidle');
  const scripts = await page.evaluate<string[]>(`performance.getEntriesByType('resource')
    .filter((entry) => entry.name.endsWith('.js') && entry.startTime < firstCardAt)
    .map((entry) => entry.name)`);
  await browser.close();

  let bytes = 0;
  for (const script of new Set(scripts)) {
    bytes += gzipSync(await (await fetch(script)).text(), { level: 9 }).length;
  }
  print({
    name: 'JavaScript for the first board',
    value: bytes / 1024,
    unit: 'KB gzipped',
    atMost: 300,
  });
}

// Makes the README's picture from the demo workspace.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { launchBrowser } from './browser';
import { buildIfStale } from './build.mjs';
import { ROOT } from './dependencies.mjs';
import { SlipwayProcess } from './slipway-process';

async function openBoard(
  browser: Browser,
  url: string,
  email: string,
  password: string,
): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1600, height: 860 } });
  await page.request.post(`${url}/auth/sign-in/`, { data: { email, password } });
  const [project] = await (await page.request.get(`${url}/api/workspaces/demo/projects/`)).json();
  await page.goto(`${url}/demo/projects/${project.id}/issues?layout=board`);
  await page.locator('[data-issue-id]').first().waitFor();
  return page;
}

const build = join(ROOT, 'dist');
await buildIfStale(build);
const dataDir = await mkdtemp(join(tmpdir(), 'slipway-screenshot-'));
const slipway = new SlipwayProcess({ build, settings: { DATA_DIR: dataDir }, flags: ['--demo'] });
const browser = await launchBrowser();
try {
  const url = await slipway.ready;
  const password = /the password (\S+)/.exec(slipway.output)?.[1] ?? '';
  await openBoard(browser, url, 'jonas@demo.example', password);
  const page = await openBoard(browser, url, 'maya@demo.example', password);
  await page.getByRole('group', { name: 'Also here' }).getByLabel('Jonas').waitFor();
  await page.screenshot({ path: join(ROOT, 'docs/board.png') });
} finally {
  await browser.close();
  await slipway.stop();
  await rm(dataDir, { recursive: true });
}

// Visits every screen in both themes and at two widths, prints its faults and photographs it.
// With `--click` it clicks their controls instead.
// Arguments are patterns for the screens' names, such as `settings` or `^empty-`.
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { launchBrowser } from './browser';
import { buildIfStale } from './build.mjs';
import { ROOT } from './dependencies.mjs';
import { makeContactSheets } from './screens/contact-sheets';
import { listScreens } from './screens/screen-list';
import { Visitor } from './screens/visitor';
import { prepareWorkspaces } from './screens/workspaces';
import { SlipwayProcess } from './slipway-process';

const options = { click: { type: 'boolean' } } as const;
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const patterns = positionals.map((pattern) => new RegExp(pattern));
const folder = join(ROOT, 'test-results/screens');
await rm(folder, { recursive: true, force: true });
await mkdir(folder, { recursive: true });

const build = join(ROOT, 'dist');
await buildIfStale(build);
const dataDir = await mkdtemp(join(tmpdir(), 'slipway-screens-'));
// The webhook on show points at this same server.
const settings = { DATA_DIR: dataDir, RATE_LIMITS: 'off', OUTBOUND_ALLOW: '127.0.0.1' };
const slipway = new SlipwayProcess({ build, settings, flags: ['--demo'] });
const browser = await launchBrowser();
try {
  const url = await slipway.ready;
  const password = /the password (\S+)/.exec(slipway.output)?.[1] ?? '';
  const arrive = (): Promise<Visitor> => Visitor.arrive(browser, url, folder);
  const visitors = {
    admin: await arrive(),
    guest: await arrive(),
    operator: await arrive(),
    stranger: await arrive(),
  };
  await visitors.admin.enter('sign-in', 'maya@demo.example', password);
  await visitors.guest.enter('sign-in', 'wen@demo.example', password);
  // The first account that is not the demo's administers the instance.
  await visitors.operator.enter('sign-up', 'operator@demo.example', password);
  const screens = listScreens(await prepareWorkspaces(visitors.admin.request, url)).filter(
    ({ name }) => patterns.length === 0 || patterns.some((pattern) => pattern.test(name)),
  );

  let faulty = 0;
  for (const screen of screens) {
    const visitor = visitors[screen.seenBy];
    const faults = await (values.click ? visitor.tryControls(screen) : visitor.inspect(screen));
    console.log([screen.name, ...faults].join('\n  '));
    if (faults.length > 0) faulty += 1;
  }
  if (!values.click) await makeContactSheets(browser, folder, screens);
  const clicks = Object.values(visitors).reduce((sum, { clicker }) => sum + clicker.count, 0);
  const done = values.click ? `${clicks} controls were clicked` : `The pictures are in ${folder}`;
  console.log(`${faulty} of ${screens.length} screens have faults. ${done}.`);
  process.exitCode = faulty === 0 ? 0 : 1;
} finally {
  await browser.close();
  await slipway.stop();
  await rm(dataDir, { recursive: true });
}

import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser, provideChromium } from '../../scripts/browser';
import { ROOT } from '../../scripts/dependencies.mjs';
import { expectPage } from '../support/browser';
import { scratchPath } from '../support/backups';

/** Without what npm and Vitest have added, so that nothing is found in the checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_(ENV|PATH)$|INIT_CWD$)/.test(name)),
);
env.PATH = env.PATH.replaceAll(/[^:]*node_modules[^:]*:/g, '');

async function run(cwd, program, words, settings = {}) {
  const options = { cwd, env: { ...env, ...settings } };
  return (await promisify(execFile)(program, words, options)).stdout;
}

async function tarball(folder) {
  const printed = await run(ROOT, 'npm', ['pack', '--silent', '--pack-destination', folder]);
  await run(folder, 'npm', ['install', '--global', '--prefix', folder, `./${printed.trim()}`]);
  return join(folder, 'bin/slipway');
}

/** It installs the last commit. */
async function gitUrl(folder) {
  await writeFile(join(folder, 'package.json'), '{}');
  await run(folder, 'npm', ['install', `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`]);
  return join(folder, 'node_modules/.bin/slipway');
}

async function serve(cwd, slipway) {
  const options = { cwd, env: { ...env, PORT: '0' }, stdio: ['ignore', 'pipe', 'inherit'] };
  const server = spawn(slipway, ['start', '--demo'], options);
  const closed = once(server, 'close');
  onTestFinished(async () => {
    server.kill();
    await closed;
  });
  let password;
  for await (const line of createInterface(server.stdout)) {
    password ??= /the password (\S+)/.exec(line)?.[1];
    const url = /is ready at (\S+)/.exec(line)?.[1];
    if (url) return { url, password };
  }
  throw new Error('The installed command ended before it was ready.');
}

test.each([
  ['the tarball from npm pack', tarball],
  ['a git+file URL', gitUrl],
])('%s installs outside the checkout, and its command serves the app', async (_what, install) => {
  const folder = await scratchPath('installed');
  await mkdir(folder);
  const slipway = await install(folder);
  const { url, password } = await serve(folder, slipway);

  provideChromium();
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.request.post(`${url}/auth/sign-in/`, {
    data: { email: 'maya@demo.example', password },
  });
  const [project] = await (await page.request.get(`${url}/api/workspaces/demo/projects/`)).json();
  await page.goto(`${url}/demo/projects/${project.id}/issues?layout=board`);
  await expectPage(page.locator('[data-issue-id]').first()).toBeVisible();

  expect(await run(folder, slipway, ['doctor'], { PUBLIC_URL: url })).toMatch(/^ok +Sockets/m);
  await run(folder, slipway, ['backup', 'demo.zip']);
  const restoring = run(folder, slipway, ['restore', 'demo.zip'], { DATA_DIR: 'restored' });
  expect(await restoring).toMatch(/^Restored the database/);
});

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from '@playwright/test';
import { ROOT } from './dependencies.mjs';

/** The shell has no browser windows to draw, which makes each test's profile far cheaper. */
const SHELL = 'chromium-headless-shell';
const NAMES = [SHELL, 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** Keeps the browser from calling its makers. */
const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

function onPath(name: string): string[] {
  return (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
}

function findChromium(): string | undefined {
  const candidates = [
    process.env.CHROMIUM_PATH ?? '',
    ...NAMES.flatMap(onPath),
    chromium.executablePath(),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ];
  return candidates.find((path) => existsSync(path));
}

function run(command: string): void {
  spawnSync(command, { cwd: ROOT, shell: true, stdio: 'inherit' });
}

/** Debian's shell, if we may install it; else a Chromium on this machine; else Playwright's download. */
export function provideChromium(): string {
  const mayUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const isProvided = process.env.CHROMIUM_PATH || onPath(SHELL).some((path) => existsSync(path));
  if (!isProvided && mayUseApt) {
    run(
      `apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y ${SHELL} > /dev/null`,
    );
  }
  if (!findChromium()) run('npx playwright install --no-shell chromium');
  const path = findChromium();
  if (!path)
    throw new Error('No Chromium could be found or installed. Install one, or set CHROMIUM_PATH.');
  return path;
}

export function launchBrowser(...flags: string[]): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium() ?? provideChromium(),
    args: [...FLAGS, ...flags],
  });
}

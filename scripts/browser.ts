import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from '@playwright/test';
import { ROOT } from './dependencies.mjs';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** Keeps the browser from calling its makers. */
const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = [
    process.env.CHROMIUM_PATH ?? '',
    chromium.executablePath(),
    ...NAMES.flatMap((name) => folders.map((folder) => join(folder, name))),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ];
  return candidates.find((path) => existsSync(path));
}

function run(command: string): void {
  spawnSync(command, { cwd: ROOT, shell: true, stdio: 'inherit' });
}

/** A Chromium on this machine; else Debian's, if we may install it; else Playwright's download. */
export function provideChromium(): string {
  const mayUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  if (!findChromium() && mayUseApt) {
    run(
      'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y chromium > /dev/null',
    );
  }
  if (!findChromium()) run('npx playwright install --no-shell chromium');
  const path = findChromium();
  if (!path)
    throw new Error('No Chromium could be found or installed. Install one, or set CHROMIUM_PATH.');
  return path;
}

export function launchBrowser(...flags: string[]): Promise<Browser> {
  return chromium.launch({ executablePath: provideChromium(), args: [...FLAGS, ...flags] });
}

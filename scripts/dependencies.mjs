// Uses only Node's built-ins, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const STAMP = join(ROOT, 'node_modules', '.slipway-lock-digest');

/** @returns {string} */
function lockDigest() {
  return createHash('sha256')
    .update(readFileSync(join(ROOT, 'package-lock.json')))
    .digest('hex');
}

/** @returns {void} */
export function demandNodeVersion() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return;
  console.error(`Slipway needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

/** Notes that what is installed matches the lock file. @returns {void} */
export function markInstalled() {
  if (existsSync(join(ROOT, 'package-lock.json'))) writeFileSync(STAMP, lockDigest());
}

/** @returns {void} */
export function installIfStale() {
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === lockDigest()) return;
  console.log('Installing dependencies. This happens once.');
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund';
  if (spawnSync(command, { cwd: ROOT, stdio: 'inherit', shell: true }).status !== 0) {
    console.error('The dependencies could not be installed; npm has given the reason above.');
    process.exit(1);
  }
  markInstalled();
}

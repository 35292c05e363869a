// The door for every npm script: it installs and builds whatever the task needs, then runs it.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildIfStale } from './build.mjs';
import { demandNodeVersion, installIfStale, markInstalled, ROOT } from './dependencies.mjs';

const [task = ''] = process.argv.splice(2, 1);

demandNodeVersion();
// npm has just installed everything when it runs `prepare`.
if (task === 'prepare') markInstalled();
else installIfStale();

if (task === 'prepare' || task === 'build') {
  await buildIfStale();
} else if (task === 'slipway') {
  await buildIfStale();
  await import(pathToFileURL(join(ROOT, 'dist/server/slipway.js')).href);
} else {
  const { register } = await import('tsx/esm/api');
  register();
  await import(pathToFileURL(join(ROOT, 'scripts', `${task}.ts`)).href);
}

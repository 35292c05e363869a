import { resolve } from 'node:path';
import { provideMongod } from '../../api/src/core/database/embedded/mongod-binary';
import { provideChromium } from '../../scripts/browser';
import { buildIfStale } from '../../scripts/build.mjs';

/** `TEST_BUILD` names another folder in the checkout, for runs that must not share one. */
export default async function provideBuild(project) {
  const build = resolve(process.env.TEST_BUILD ?? 'dist');
  await buildIfStale(build);
  await provideMongod(process.env.MONGOD_PATH, console.log);
  provideChromium();
  project.provide('build', build);
}

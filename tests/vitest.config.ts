import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

const root = join(import.meta.dirname, '..');
const MONGO = 'tests/support/provide-mongo.ts';
const BUILD = 'tests/support/provide-build.ts';

function project(name, include, globalSetup = []) {
  const patience = {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  };
  // Loading the server anew for each file would take a fifth of the run. The app's tests set globals.
  const isolate = name === 'unit-web';
  return { root, test: { name, include, globalSetup, isolate, ...patience } };
}

export default defineConfig({
  root,
  test: {
    // One more than two cores, because a test spends part of its time waiting.
    maxWorkers: 3,
    projects: [
      // Projects start in the order of their names, and this one takes longest.
      project('convergence', ['tests/sync/simulation/*.test.ts'], [MONGO]),
      project('unit', ['{shared-types,realtime,api}/src/**/*.test.ts']),
      project('unit-web', ['web/src/**/*.test.{ts,tsx}']),
      project('server', ['tests/{api,sync}/*.test.ts'], [MONGO]),
      project('process', ['tests/process/**/*.test.ts'], [BUILD]),
      project('e2e', ['tests/e2e/**/*.test.ts'], [MONGO, BUILD]),
    ],
  },
});

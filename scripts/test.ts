import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from './dependencies.mjs';

const given = process.argv.slice(2);
const vitest = [
  join(ROOT, 'node_modules/vitest/vitest.mjs'),
  'run',
  ...(given.includes('--config') ? [] : ['--config', 'tests/vitest.config.ts']),
  ...given,
];
process.exit(spawnSync(process.execPath, vitest, { cwd: ROOT, stdio: 'inherit' }).status ?? 1);

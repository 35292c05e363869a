import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from './dependencies.mjs';

const vitest = [
  join(ROOT, 'node_modules/vitest/vitest.mjs'),
  'run',
  '--config',
  'tests/vitest.config.ts',
  ...process.argv.slice(2),
];
process.exit(spawnSync(process.execPath, vitest, { cwd: ROOT, stdio: 'inherit' }).status ?? 1);

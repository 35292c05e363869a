import { spawnSync } from 'node:child_process';
import { ROOT } from './dependencies.mjs';

const CHECKS = [
  'oxlint --deny-warnings',
  'tsc -p .',
  'tsc -p web',
  'prettier --check --log-level warn .',
];

const failed = CHECKS.filter((command) => {
  console.log(`> ${command}`);
  return (
    spawnSync(`npx --no -- ${command}`, { cwd: ROOT, shell: true, stdio: 'inherit' }).status !== 0
  );
});
process.exit(failed.length === 0 ? 0 : 1);

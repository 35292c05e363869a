#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { VERSION } from '../core/version';
import { licenseCommand } from './license';
import { resetPassword } from './reset-password';
import { explainFailure, start } from './start';

/** Beside the folder that this file is bundled into. */
const WEB_FOLDER = fileURLToPath(new URL('../web', import.meta.url));

const program = new Command('slipway')
  .description('A self-hosted project tracker')
  .version(VERSION);

program
  .command('start')
  .description('Serve the app, the API and both sockets on one port')
  .option('--demo', 'add a demo workspace and print its sign-in')
  .action((options: { demo?: boolean }) => start(options, WEB_FOLDER));

program
  .command('reset-password')
  .description('Give an account a new password, and switch off its two-step sign-in')
  .argument('<email>', 'the account’s address')
  .action(resetPassword);

program.addCommand(licenseCommand);

try {
  await program.parseAsync();
  process.exit(0);
} catch (error) {
  process.stderr.write(`${explainFailure(error)}\n`, () => process.exit(1));
}

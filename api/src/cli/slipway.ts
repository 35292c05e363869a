#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { VERSION } from '../core/version';
import { backup, restore } from './backup';
import { doctor } from './doctor/doctor';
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
  .command('backup')
  .description('Write the database, files and keys to one archive, also while the server runs')
  .argument('<file>', 'the ZIP file to write')
  .action(backup);

program
  .command('restore')
  .description('Verify a backup and put it in place. The server must be stopped')
  .argument('<file>', 'what “slipway backup” wrote')
  .option('--force', 'replace the data that is there')
  .option('--check', 'only verify the backup')
  .action(restore);

program
  .command('doctor')
  .description('Check the database, disk, mail, storage and public address')
  .action(doctor);

program
  .command('reset-password')
  .description('Give an account a new password, and switch off its two-step sign-in')
  .argument('<email>', 'the account’s address')
  .action(resetPassword);

program.addCommand(licenseCommand);

try {
  await program.parseAsync();
  process.exit();
} catch (error) {
  process.stderr.write(`${explainFailure(error)}\n`, () => process.exit(1));
}

import { createPrivateKey, type KeyObject } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { MOST_SEATS, newId, paidTier, seatCount, workspaceSlug } from '@slipway/shared-types';
import { Command } from 'commander';
import { z } from 'zod';
import { StartError } from '../core/config/start-error';
import { newSigningKeys, signLicense } from '../integrations/billing/license-key';

const issueOptions = z.object({
  key: z.string(),
  workspace: workspaceSlug,
  plan: z
    .string()
    .toUpperCase()
    .pipe(z.enum(paidTier.options, `must be one of ${paidTier.options.join(', ')}`)),
  seats: z.coerce
    .string()
    .transform(Number)
    .refine((seats) => seatCount.safeParse(seats).success, `must be from 1 to ${MOST_SEATS}`),
  until: z.iso.date('must be a date such as 2027-12-31'),
});

async function keygen(file: string): Promise<void> {
  const { privateKey, publicKey } = newSigningKeys();
  await writeFile(file, privateKey, { mode: 0o600, flag: 'wx' }).catch((error: Error) => {
    throw new StartError(`The signing key was not written: ${error.message}.`);
  });
  process.stdout.write(
    `The signing key is in ${file}. Keep it off the server, and give the server these:\n` +
      `BILLING=license\nLICENSE_PUBLIC_KEY=${publicKey}\n`,
  );
}

async function readSigningKey(file: string): Promise<KeyObject> {
  const text = await readFile(file).catch((error: Error) => {
    throw new StartError(`The signing key could not be read: ${error.message}.`);
  });
  const foreign = new StartError(`${file} is not a key from “slipway license keygen”.`);
  try {
    const key = createPrivateKey(text);
    if (key.asymmetricKeyType === 'ed25519') return key;
  } catch {
    throw foreign;
  }
  throw foreign;
}

async function issue(given: unknown): Promise<void> {
  const { data, error } = issueOptions.safeParse(given);
  if (error) {
    throw new StartError(
      error.issues.map((one) => `--${one.path.join()} ${one.message}.`).join(' '),
    );
  }
  const [issued_at, expires_at] = [new Date().toISOString(), `${data.until}T23:59:59.999Z`];
  if (expires_at < issued_at) throw new StartError('--until is in the past.');
  const { workspace: workspace_slug, plan: product, seats } = data;
  const license = { id: newId(), workspace_slug, product, seats, issued_at, expires_at };
  process.stdout.write(`${signLicense(license, await readSigningKey(data.key))}\n`);
}

export const licenseCommand = new Command('license').description(
  'Issue licence keys, for a server with BILLING=license',
);

licenseCommand
  .command('keygen')
  .description('Make the key that signs licences, and print its public half')
  .argument('<file>', 'where to store it')
  .action(keygen);

licenseCommand
  .command('issue')
  .description('Print a licence key for one workspace')
  .requiredOption('--key <file>', 'the signing key')
  .requiredOption('--workspace <slug>', 'the first step of the workspace’s address')
  .requiredOption('--plan <plan>', paidTier.options.join(', '))
  .requiredOption('--seats <number>', 'how many members and admins it allows')
  .requiredOption('--until <date>', 'its last day, in UTC')
  .action(issue);

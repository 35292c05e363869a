import { Address } from '../../core/config/address';
import { demandServersUser } from '../../core/config/data-dir-lock';
import { configOf } from '../../core/config/instance-config';
import { createLogger } from '../../core/config/logger';
import { findSecret, Secret } from '../../core/config/secret';
import { readSettings, type Config, type Settings } from '../../core/config/settings';
import { withDatabase } from '../with-database';
import { checkAddress, checkSockets } from './check-address';
import { checkBackups, checkDatabase, checkDisk, checkStorage } from './check-data';
import { checkMail } from './check-mail';
import { causeOf, failed, note, type Finding } from './finding';

const MARKS = { ok: 'ok', note: 'note', failed: 'FAILED' };

type Tell = (subject: string, finding: Finding) => void;

function asFinding(error: unknown): Finding {
  return failed(`${causeOf(error)}.`);
}

async function secretOf({ DATA_DIR, SECRET_KEY }: Settings): Promise<Secret> {
  const key = await findSecret(DATA_DIR, SECRET_KEY);
  if (key) return new Secret(key);
  throw new Error(
    `${DATA_DIR} holds no secret. Start Slipway once, or set DATA_DIR as for the server.`,
  );
}

/** Makes every check that it can, whatever the others find. */
export async function examine(settings: Settings, tell: Tell): Promise<void> {
  tell('Disk', await checkDisk(settings).catch(asFinding));
  const secret = await secretOf(settings).catch(
    (error: unknown) => void tell('Keys', asFinding(error)),
  );

  let config: Config | undefined = settings.SMTP_URL ? settings : undefined;
  await withDatabase(settings, async (database) => {
    tell('Database', await checkDatabase(settings, database));
    tell('Backups', await checkBackups(settings, database).catch(asFinding));
    const log = createLogger(settings);
    if (secret) config = await configOf({ database, secret, settings, log });
  }).catch((error: unknown) => tell('Database', asFinding(error)));

  tell('Storage', await checkStorage(settings));
  const unknown = note('Not checked, because its settings are in the database.');
  tell('Mail', config ? await checkMail(config) : unknown);

  if (!settings.PUBLIC_URL && settings.PORT === 0) {
    return tell('Address', note('Not checked, because PORT is 0. Set PUBLIC_URL or the port.'));
  }
  const address = new Address(settings, settings.PORT);
  const served = await checkAddress(address, secret);
  tell('Address', served);
  const isServed = served.verdict === 'ok';
  tell(
    'Sockets',
    isServed ? await checkSockets(address) : note('Not checked, as the address failed.'),
  );
}

export async function doctor(): Promise<void> {
  const settings = readSettings(process.env);
  await demandServersUser(settings.DATA_DIR);
  await examine(settings, (subject, { verdict, sentence }) => {
    process.stdout.write(`${MARKS[verdict].padEnd(7)}${subject.padEnd(10)}${sentence}\n`);
    if (verdict === 'failed') process.exitCode = 1;
  });
}

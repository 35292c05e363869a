import {
  createCipheriv,
  createDecipheriv,
  createHash,
  createHmac,
  randomBytes,
  timingSafeEqual,
} from 'node:crypto';
import { join } from 'node:path';
import { readIfPresent, writeDurably } from './durable-file';
import { StartError } from './start-error';

export function randomToken(): string {
  return randomBytes(32).toString('hex');
}

export function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

export function isSameToken(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(digestOf(given)), Buffer.from(digestOf(expected)));
}

export const LEAST_SECRET_LENGTH = 32;

async function readSecret(dataDir: string): Promise<string | undefined> {
  const path = join(dataDir, 'secret');
  const stored = (await readIfPresent(path))?.trim();
  if (stored === undefined || stored.length >= LEAST_SECRET_LENGTH) return stored;
  throw new StartError(`${path} is damaged. Restore it from a backup, or delete it for a new one.`);
}

/** `given` is SECRET_KEY, which must agree with the folder's secret if there is one. */
export async function findSecret(dataDir: string, given?: string): Promise<string | undefined> {
  const stored = await readSecret(dataDir);
  if (!stored || !given || stored === given) return given ?? stored;
  throw new StartError(
    `SECRET_KEY differs from ${join(dataDir, 'secret')}. Set it to that file’s text, or delete the file, which signs everyone out and voids stored credentials.`,
  );
}

export function writeSecret(dataDir: string, value: string): Promise<void> {
  return writeDurably(join(dataDir, 'secret'), value);
}

/** The instance's one secret. Every key and token that need not be stored is derived from it. */
export class Secret {
  constructor(private readonly value: string) {}

  /** `given` is SECRET_KEY. Without it, one is made if the folder has none. */
  static async load(dataDir: string, given?: string): Promise<Secret> {
    const found = await findSecret(dataDir, given);
    const value = found ?? randomToken();
    if (!found) await writeSecret(dataDir, value);
    return new Secret(value);
  }

  derive(purpose: string, ...subject: string[]): string {
    return createHmac('sha256', this.value)
      .update(JSON.stringify([purpose, ...subject]))
      .digest('hex');
  }

  seal(text: string): Buffer {
    const nonce = randomBytes(12);
    const cipher = createCipheriv('aes-256-gcm', this.sealingKey(), nonce);
    const sealed = Buffer.concat([cipher.update(text), cipher.final()]);
    return Buffer.concat([nonce, cipher.getAuthTag(), sealed]);
  }

  unseal(sealed: Uint8Array): string {
    const decipher = createDecipheriv('aes-256-gcm', this.sealingKey(), sealed.subarray(0, 12));
    decipher.setAuthTag(sealed.subarray(12, 28));
    return Buffer.concat([decipher.update(sealed.subarray(28)), decipher.final()]).toString();
  }

  private sealingKey(): Buffer {
    return Buffer.from(this.derive('sealing'), 'hex');
  }
}

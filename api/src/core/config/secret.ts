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

/** The instance's one secret. Every key and token that need not be stored is derived from it. */
export class Secret {
  constructor(private readonly value: string) {}

  static async load(dataDir: string): Promise<Secret> {
    const path = join(dataDir, 'secret');
    const stored = (await readIfPresent(path))?.trim();
    if (stored !== undefined && stored.length < 32) {
      throw new StartError(
        `${path} is damaged. Restore it from a backup, or delete it for a new one.`,
      );
    }
    const value = stored ?? randomToken();
    if (!stored) await writeDurably(path, value);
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

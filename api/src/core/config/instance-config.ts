import { defineStore } from '../database/database';
import type { Services } from '../services';
import { configSchema, type Config } from './settings';

export type ConfigKey = keyof Config;

export const CONFIG_KEYS = configSchema.keyof().options;

/** Every value is sealed with the instance's secret. */
export const configStore = defineStore<{ _id: string; sealed: string }>('instance_config', {
  _id: String,
});

export function isSecretKey(key: ConfigKey): boolean {
  return key === 'SMTP_URL' || key === 'AI_API_KEY' || key.endsWith('_SECRET');
}

/** Read anew each time, so that a change holds at once on every server. */
export async function configOf({
  database,
  secret,
  settings,
  log,
}: Pick<Services, 'database' | 'secret' | 'settings' | 'log'>): Promise<Config> {
  const stored = new Map<string, string>();
  for (const { _id, sealed } of await database.collection(configStore).find().toArray()) {
    try {
      stored.set(_id, secret.unseal(Buffer.from(sealed, 'base64')));
    } catch {
      log.warn({ setting: _id }, 'A setting was stored under another secret, and counts as unset');
    }
  }
  return Object.fromEntries(CONFIG_KEYS.map((key) => [key, settings[key] ?? stored.get(key)]));
}

/** A key without a value is unset. */
export async function storeConfig({ database, secret }: Services, patch: Config): Promise<void> {
  const writes = Object.entries(patch).map(([_id, value]) => {
    const filter = { _id };
    if (value === undefined) return { deleteOne: { filter } };
    const replacement = { sealed: secret.seal(value).toString('base64') };
    return { replaceOne: { filter, replacement, upsert: true } };
  });
  if (writes.length > 0) await database.collection(configStore).bulkWrite(writes);
}

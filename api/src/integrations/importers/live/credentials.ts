import { setTimeout as pause } from 'node:timers/promises';
import { IMPORT_SERVICES, type ImportService } from '@slipway/shared-types';
import { defineStore } from '../../../core/database/database';
import type { Services } from '../../../core/services';
import { NotConnected } from './service-error';

/** Longer than a token request may take. */
const LOCK_MS = 45_000;
const LOCK_POLL_MS = 50;

/** Each admin connects with an account of their own, in each workspace. */
export interface Owner {
  workspace_id: string;
  user_id: string;
  service: ImportService;
}

export interface Tokens {
  token: string;
  refresh_token?: string;
  /** In milliseconds since 1970. */
  expires_at?: number;
}

export interface Credential extends Tokens {
  kind: 'token' | 'oauth';
  /** The name of the account at the tracker. */
  account?: string;
  email?: string;
  /** The Jira site that a token is for. */
  site?: string;
  /** Set for a scoped Jira token, which works only through Atlassian's gateway. */
  cloud_id?: string;
}

interface StoredCredential {
  _id: string;
  workspace_id: string;
  sealed: string;
  locked_until: Date;
}

export const credentialStore = defineStore<StoredCredential>(
  'import_credentials',
  { _id: String },
  [{ workspace_id: 1 }],
);

const UNLOCKED = new Date(0);

function idOf({ workspace_id, user_id, service }: Owner): string {
  return `${workspace_id}:${user_id}:${service}`;
}

function seal({ secret }: Services, credential: Credential): string {
  return secret.seal(JSON.stringify(credential)).toString('base64');
}

export async function findCredential(
  { database, secret, log }: Services,
  owner: Owner,
): Promise<Credential | undefined> {
  const stored = await database.collection(credentialStore).findOne({ _id: idOf(owner) });
  if (!stored) return undefined;
  try {
    return JSON.parse(secret.unseal(Buffer.from(stored.sealed, 'base64'))) as Credential;
  } catch {
    log.warn(owner, 'A credential was stored under another secret, and counts as unset');
    return undefined;
  }
}

export async function readCredential(services: Services, owner: Owner): Promise<Credential> {
  const credential = await findCredential(services, owner);
  if (credential) return credential;
  const { name } = IMPORT_SERVICES[owner.service];
  throw new NotConnected(`${name} is not connected. Connect it under Settings, Imports.`);
}

export async function saveCredential(
  services: Services,
  owner: Owner,
  credential: Credential,
): Promise<void> {
  const { workspace_id } = owner;
  const stored = { workspace_id, sealed: seal(services, credential), locked_until: UNLOCKED };
  await services.database
    .collection(credentialStore)
    .replaceOne({ _id: idOf(owner) }, stored, { upsert: true });
}

export async function removeCredential({ database }: Services, owner: Owner): Promise<void> {
  await database.collection(credentialStore).deleteOne({ _id: idOf(owner) });
}

/**
 * Replaces a spent token. A refresh token may work only once, so one caller on one server makes
 * the exchange, and the new tokens are stored before anyone uses them.
 */
export async function renewCredential(
  services: Services,
  owner: Owner,
  spent: Credential,
  exchange: () => Promise<Tokens>,
): Promise<void> {
  const store = services.database.collection(credentialStore);
  const _id = idOf(owner);
  const isStillSpent = async (): Promise<boolean> =>
    (await readCredential(services, owner)).token === spent.token;

  while (await isStillSpent()) {
    const locked_until = new Date(Date.now() + LOCK_MS);
    const free = { _id, locked_until: { $lt: new Date() } };
    if (!(await store.findOneAndUpdate(free, { $set: { locked_until } }))) {
      await pause(LOCK_POLL_MS);
      continue;
    }
    try {
      if (!(await isStillSpent())) return;
      const sealed = seal(services, { ...spent, ...(await exchange()) });
      await store.updateOne({ _id, locked_until }, { $set: { sealed } });
      return;
    } finally {
      await store.updateOne({ _id, locked_until }, { $set: { locked_until: UNLOCKED } });
    }
  }
}

import { readStoredValue, useStoredValue, writeStoredValue } from '../ui/stored-value';
import { storageName } from './address';
import { deleteDatabases, indexedDbStorage } from './indexed-db';

const LOCAL_DB_KEY = 'LOCAL_DB_ENABLED';
const UNSENT_DOCUMENTS_KEY = storageName('unsent-documents');

/** Every database is named `slipway:{kind}:{user}:{workspace}`, and a document's goes on. */
export type DatabaseKind = 'cache' | 'outbox' | 'document';

export function databaseName(kind: DatabaseKind, ...parts: string[]): string {
  return storageName(kind, ...parts);
}

export function isDatabaseOf(name: string, kind: DatabaseKind, ...parts: string[]): boolean {
  return `${name}:`.startsWith(`${databaseName(kind, ...parts)}:`);
}

export function isLocalDatabaseEnabled(): boolean {
  return readStoredValue(LOCAL_DB_KEY, true);
}

/** The switch for keeping synced rows in this browser. It applies to every tab at once. */
export function useLocalDatabaseSwitch(): [boolean, (isEnabled: boolean) => void] {
  return useStoredValue(LOCAL_DB_KEY, true);
}

/** The names of the document databases that hold typing which the server lacks. */
export function unsentDocuments(): string[] {
  return readStoredValue<string[]>(UNSENT_DOCUMENTS_KEY, []);
}

export function markDocumentUnsent(name: string, isUnsent: boolean): void {
  if (!isUnsent) writeStoredValue(lastTypingKey(name), null);
  const names = unsentDocuments();
  if (names.includes(name) === isUnsent) return;
  const next = isUnsent ? [...names, name] : names.filter((other) => other !== name);
  writeStoredValue(UNSENT_DOCUMENTS_KEY, next.length > 0 ? next : null);
}

function lastTypingKey(name: string): string {
  return `${name}:last-typing`;
}

/** The Yjs updates that closing tabs have left for a document, until it is marked as sent. */
export function lastTyping(name: string): Uint8Array[] {
  return readStoredValue<number[][]>(lastTypingKey(name), []).map((bytes) =>
    Uint8Array.from(bytes),
  );
}

/** A closing tab drops the IndexedDB writes that are under way. This write is done at once. */
export function keepLastTyping(name: string, update: Uint8Array): void {
  writeStoredValue(
    lastTypingKey(name),
    [...lastTyping(name), update].map((bytes) => [...bytes]),
  );
}

/** What a user has typed and not sent: new comments by their issue's id, edits by the comment's. */
export function unsentComments(userId: string): Record<string, string> {
  return readStoredValue(storageName('unsent-comments', userId), {});
}

/** An empty text is forgotten. */
export function keepUnsentComment(userId: string, id: string, html: string): void {
  const { [id]: _earlier, ...others } = unsentComments(userId);
  writeStoredValue(
    storageName('unsent-comments', userId),
    html ? { ...others, [id]: html } : others,
  );
}

/** What a user has typed into the create dialog and not saved, by workspace and form. */
export function unsentIssues(userId: string): Record<string, unknown> {
  return readStoredValue(storageName('unsent-issues', userId), {});
}

/** Without a form, the key is forgotten. */
export function keepUnsentIssue(userId: string, key: string, form: object | undefined): void {
  writeStoredValue(storageName('unsent-issues', userId), { ...unsentIssues(userId), [key]: form });
}

/** Deletes every copy of the server's data. Unsent changes stay. */
export function purgeCopies(): Promise<void> {
  const unsent = unsentDocuments();
  return deleteDatabases(
    (name) =>
      isDatabaseOf(name, 'cache') || (isDatabaseOf(name, 'document') && !unsent.includes(name)),
  );
}

/** Deletes all that a user has in this browser, unsent changes too. */
export async function purgeUser(userId: string): Promise<void> {
  for (const name of unsentDocuments()) {
    if (isDatabaseOf(name, 'document', userId)) markDocumentUnsent(name, false);
  }
  writeStoredValue(storageName('unsent-comments', userId), null);
  writeStoredValue(storageName('unsent-issues', userId), null);
  await Promise.all([
    purgeCopies(),
    deleteDatabases((name) => isDatabaseOf(name, 'outbox', userId)),
  ]);
}

/** How many changes signing out would lose, in all of the user's workspaces. */
export async function countUnsentChanges(userId: string): Promise<number> {
  let count = unsentDocuments().filter((name) => isDatabaseOf(name, 'document', userId)).length;
  count += Object.keys({ ...unsentComments(userId), ...unsentIssues(userId) }).length;
  try {
    for (const { name = '' } of await indexedDB.databases()) {
      if (!isDatabaseOf(name, 'outbox', userId)) continue;
      // Every record is a change: one that waits, or a refused one whose text is being kept.
      count += (await indexedDbStorage(name).transact('readonly', (tx) => tx.keys(''))).length;
    }
  } catch (error) {
    console.warn('Unsent changes could not be counted.', error);
  }
  return count;
}

/** Deletes the copies of workspaces that a user has been removed from while away. */
export function purgeOtherWorkspaces(userId: string, slugs: string[]): Promise<void> {
  const isLost = (name: string, kind: DatabaseKind): boolean =>
    isDatabaseOf(name, kind, userId) &&
    !slugs.some((slug) => isDatabaseOf(name, kind, userId, slug));
  return deleteDatabases((name) => isLost(name, 'cache') || isLost(name, 'document'));
}

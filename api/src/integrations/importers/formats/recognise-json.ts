import { excerpt } from '../excerpt';
import { readJsonEntries, type JsonEntry } from '../json/json-entries';
import { isObject } from '../json/json-values';
import { ImportFileError } from '../source';
import type { TextFile } from '../text-file';
import { asanaJson } from './asana-json';
import type { FileReader } from './file-format';
import { githubJson } from './github-json';
import { trelloJson } from './trello-json';

/** Where exports and saved replies keep their list of issues. */
const LIST_KEYS = ['', 'data', 'items', 'issues', 'tasks'];
const KEYS_KEPT = 200;

/** Reads only as far as it takes to tell whose export the JSON is. */
export async function recogniseJson(file: TextFile): Promise<FileReader> {
  const outerKeys = new Set<string>();
  let firstItemKeys: Set<string> | undefined;
  for await (const { key, value } of readJsonEntries(file)) {
    if (key === 'cards' || key === 'lists') return trelloJson(file, true);
    if (key && outerKeys.size < KEYS_KEPT) outerKeys.add(key);
    if (!LIST_KEYS.includes(key) || !isObject(value)) continue;
    const keys = new Set(Object.keys(value));
    firstItemKeys ??= keys;
    const reader = await readerFor(keys, file, () => readJsonEntries(file, { keys: [key] }));
    if (reader) return reader;
  }
  // One card or issue, or one on each line.
  const reader = await readerFor(outerKeys, file, () =>
    readJsonEntries(file, { wholeDocuments: true }),
  );
  if (reader) return reader;
  throw unknownJson(firstItemKeys ?? outerKeys);
}

async function readerFor(
  keys: Set<string>,
  file: TextFile,
  entries: () => AsyncIterable<JsonEntry>,
): Promise<FileReader | undefined> {
  if (keys.has('idList')) return trelloJson(file, false);
  if (keys.has('number') && keys.has('title')) return githubJson(entries);
  if (keys.has('name') && (keys.has('gid') || (keys.has('memberships') && keys.has('completed')))) {
    return asanaJson(entries);
  }
  if (keys.has('key') && keys.has('description_html') && keys.has('worklogs')) {
    throw new ImportFileError(
      'The file looks like an export of Slipway, but does not start with "slipway_export": 1. ' +
        'It was edited or cut short; export it again.',
    );
  }
  if (keys.has('key') && keys.has('fields')) {
    throw new ImportFileError(
      'The file is a reply of Jira’s API, not an export. ' +
        'Connect to Jira with its importer, or upload a CSV export.',
    );
  }
  return undefined;
}

function unknownJson(keys: Set<string>): ImportFileError {
  if (keys.size === 0) return new ImportFileError('The JSON holds no issues.');
  const names = [...keys].slice(0, 6).map(excerpt).join(', ');
  return new ImportFileError(
    `The JSON is not an export of Asana, Trello, GitHub or Slipway (its fields are ${names}). ` +
      'Other data can be imported as CSV or XLSX.',
  );
}

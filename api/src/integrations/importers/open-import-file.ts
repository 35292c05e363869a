import { csvTables } from './csv/csv-table';
import { excerpt } from './excerpt';
import { fileKind, UPLOAD_ADVICE } from './file-kind';
import { asanaCsv } from './formats/asana-csv';
import type { FileReader } from './formats/file-format';
import { jiraCsv } from './formats/jira-csv';
import { linearCsv } from './formats/linear-csv';
import { mappedTable } from './formats/mapped-table';
import { ImportFileError, type ImportOptions, type ImportSource } from './source';
import { surveyFile } from './survey/file-survey';
import type { Table } from './tables/table';
import { openTextFile } from './text-file';

const JSON_START = /^\s*(?:\{\s*(?:["}]|$)|\[\s*(?:[[{"\]]|$))/;
const WRAPPED_JSON = /^\s*(?:```|\/\/|\/\*|#).*\n\s*[[{]\s*[[{"]/;
const MARKUP_START = /^\s*<(?:\?xml|!doctype|!--|html|rss|table)/i;

/**
 * Streams through the whole file and checks it, so that a wrong or damaged one throws
 * `ImportFileError` before anything is imported. The file must stay in place for `issues()`.
 */
export async function openImportFile(path: string, options: ImportOptions): Promise<ImportSource> {
  assertTimezone(options.timezone);
  const source = await surveyFile(await recognise(path, options), options);
  if (source.total > 0) return source;
  const first = source.skips?.[0];
  if (first) {
    throw new ImportFileError(
      `Nothing in the file can be imported as an issue. ${first.name}: ${first.reason}`,
    );
  }
  const isJson = source.format.endsWith('_json');
  throw new ImportFileError(`The file has ${isJson ? '' : 'a header but '}no issues.`);
}

async function recognise(path: string, options: ImportOptions): Promise<FileReader> {
  if ((await fileKind(path)) === 'zip') {
    const { workbookTables } = await import('./xlsx/workbook');
    return recogniseTable(await workbookTables(path), options);
  }
  const file = await openTextFile(path);
  if (JSON_START.test(file.head)) {
    const { recogniseJson } = await import('./formats/recognise-json');
    return recogniseJson(file);
  }
  if (WRAPPED_JSON.test(file.head)) {
    throw new ImportFileError('The JSON starts with a comment or a code fence. Remove it first.');
  }
  if (MARKUP_START.test(file.head)) {
    throw new ImportFileError(`The file is XML or a web page. ${UPLOAD_ADVICE}`);
  }
  return recogniseTable(csvTables(file), options);
}

function recogniseTable(tables: Table[], { column_mapping: mapping }: ImportOptions): FileReader {
  const known = mapping ? undefined : (linearCsv(tables) ?? asanaCsv(tables) ?? jiraCsv(tables));
  return known ?? mappedTable(tables, mapping);
}

function assertTimezone(timeZone: string): void {
  try {
    new Intl.DateTimeFormat('en', { timeZone }).format();
  } catch {
    throw new ImportFileError(
      `${excerpt(timeZone)} is not a time zone. Use one like Europe/Paris.`,
    );
  }
}

import { parse } from 'csv-parse/sync';
import { RECORDS_SEARCHED, type Table } from '../tables/table';
import type { TextFile } from '../text-file';
import { csvOptions, readCsvRecords } from './csv-records';

const DELIMITERS = [',', ';', '\t', '|'];

/** The file as each likely separator would split it. */
export function csvTables(file: TextFile): Table[] {
  const declared = /^"?sep=(.)/i.exec(file.head)?.[1];
  const delimiters = new Set(declared && declared !== '"' ? [declared, ...DELIMITERS] : DELIMITERS);
  return [...delimiters].map((delimiter) => ({
    kind: 'csv',
    top: parse(file.head, {
      ...csvOptions(delimiter),
      to: RECORDS_SEARCHED,
      // The head can stop in the middle of a record.
      skip_records_with_error: true,
    }),
    records: () => readCsvRecords(file.chunks(), delimiter),
  }));
}

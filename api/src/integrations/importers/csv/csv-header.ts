import { parse } from 'csv-parse/sync';
import { csvOptions } from './csv-records';

export interface CsvHeader {
  delimiter: string;
  /** How many records, such as titles and blank rows, come before the header. */
  position: number;
  cells: string[];
}

const DELIMITERS = [',', ';', '\t', '|'];
const RECORDS_SEARCHED = 100;

/** The rows near the top that could be a header, under each likely separator, earliest first. */
export function headerCandidates(head: string): CsvHeader[] {
  const declared = /^"?sep=(.)/i.exec(head)?.[1];
  const delimiters = new Set(declared && declared !== '"' ? [declared, ...DELIMITERS] : DELIMITERS);
  return [...delimiters]
    .flatMap((delimiter) => {
      const records = parse(head, {
        ...csvOptions(delimiter),
        to: RECORDS_SEARCHED,
        // The head can stop in the middle of a record.
        skip_records_with_error: true,
      });
      return records.map((cells, position) => ({ delimiter, position, cells }));
    })
    .filter(({ cells }) => countFilled(cells) > 0 && !/^sep=/i.test(cells[0] ?? ''))
    .sort((a, b) => a.position - b.position || b.cells.length - a.cells.length);
}

export function countFilled(cells: string[]): number {
  return cells.reduce((count, cell) => (cell.trim() === '' ? count : count + 1), 0);
}

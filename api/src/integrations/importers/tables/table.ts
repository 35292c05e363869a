export interface TableRecord {
  /** The line or row on which the record starts. */
  line: number;
  cells: string[];
  /** False for a last record that may have been cut short. */
  terminated: boolean;
}

/** One way to read a file as a table: a CSV with one separator, or a workbook's sheet. */
export interface Table {
  kind: 'csv' | 'xlsx';
  /** A sheet's name. */
  name?: string;
  /** The first records, enough to find the header among. */
  top: string[][];
  records(): AsyncIterable<TableRecord>;
}

export interface TableHeader {
  table: Table;
  /** How many records, such as titles and blank rows, come before the header. */
  position: number;
  cells: string[];
}

export const RECORDS_SEARCHED = 100;

export function countFilled(cells: string[]): number {
  return cells.reduce((count, cell) => (cell.trim() === '' ? count : count + 1), 0);
}

export function withoutEmptyEnd(cells: string[]): string[] {
  return cells.slice(0, cells.findLastIndex((cell) => cell.trim() !== '') + 1);
}

/** The rows that could be a header: sheet by sheet, and under any separator the earliest first. */
export function headerCandidates(tables: Table[]): TableHeader[] {
  const candidates = tables
    .flatMap((table) => table.top.map((cells, position) => ({ table, position, cells })))
    .filter(({ cells }) => countFilled(cells) > 0 && !/^(?:sep=|```)/i.test(cells[0] ?? ''));
  if (tables[0]?.kind === 'xlsx') return candidates;
  return candidates.sort((a, b) => a.position - b.position || b.cells.length - a.cells.length);
}

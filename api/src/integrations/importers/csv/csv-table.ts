import { excerpt } from '../excerpt';
import { ImportFileError } from '../source';
import type { TextFile } from '../text-file';
import { countFilled, headerCandidates, type CsvHeader } from './csv-header';
import { readCsvRecords, type CsvRecord } from './csv-records';

/** What a format knows about its columns. */
export interface CsvSchema<Field extends string> {
  fieldOf(header: string): Field | undefined;
  /** The field whose column marks a row as the header. */
  required: Field;
}

export interface CsvRow<Field extends string> {
  line: number;
  /** The non-empty cells of each field. Headers repeat, so a field can have several. */
  values: Partial<Record<Field, string[]>>;
  /** The headers of non-empty cells that belong to no field. */
  otherColumns: string[];
}

interface Column<Field> {
  name: string;
  field: Field | undefined;
}

/** Finds the header, and with it the separator, below any title rows. */
export function findHeader<Field extends string>(
  head: string,
  schema: CsvSchema<Field>,
): CsvHeader | undefined {
  const candidates = headerCandidates(head);
  const certain = candidates.find(({ cells }) => isHeader(cells, schema));
  if (certain) return certain;
  // One known name could be a value in an unrelated table, unless nothing above it is as wide.
  const sole = candidates.find(({ cells }) => fieldsIn(cells, schema).has(schema.required));
  if (!sole) return undefined;
  const isBelowTable = candidates.some(
    ({ position, cells }) =>
      position < sole.position && countFilled(cells) >= Math.max(2, countFilled(sole.cells)),
  );
  return isBelowTable ? undefined : sole;
}

/** Streams the rows below the header, without blank rows and repeats of the header. */
export async function* readCsvTable<Field extends string>(
  file: TextFile,
  header: CsvHeader,
  schema: CsvSchema<Field>,
): AsyncGenerator<CsvRow<Field>> {
  let columns = columnsOf(header.cells, schema);
  let position = -1;
  let shortRowsAreUsual = false;
  for await (const record of readCsvRecords(file.chunks(), header.delimiter)) {
    position += 1;
    if (position <= header.position || isEmpty(record.cells)) continue;
    // Exports are capped, so people join several, each with a header and columns of its own.
    if (isLaterHeader(record.cells, columns, schema)) {
      columns = columnsOf(record.cells, schema);
      continue;
    }
    if (record.cells.length < columns.length) {
      if (!record.terminated && !shortRowsAreUsual) throw cutShort(record, columns.length);
      shortRowsAreUsual = true;
    }
    yield toRow(record, columns);
  }
}

/** A blank row, or the code fence left by copying the table from a chat or a wiki. */
function isEmpty(cells: string[]): boolean {
  return countFilled(cells) === 0 || (cells.length === 1 && cells[0]?.trim() === '```');
}

function fieldsIn<Field extends string>(cells: string[], schema: CsvSchema<Field>): Set<Field> {
  return new Set(cells.flatMap((cell) => schema.fieldOf(cell) ?? []));
}

function isHeader<Field extends string>(cells: string[], schema: CsvSchema<Field>): boolean {
  const fields = fieldsIn(cells, schema);
  return fields.has(schema.required) && fields.size > 1;
}

function isLaterHeader<Field extends string>(
  cells: string[],
  columns: Column<Field>[],
  schema: CsvSchema<Field>,
): boolean {
  // Nearly every issue has an id or a date, which spares looking its cells up.
  if (cells.some((cell) => /^\d[\d/-]{3}|^\d+\//.test(cell))) return false;
  const named = fieldsIn(cells, schema);
  if (!named.has(schema.required)) return false;
  // An issue titled "Summary" with the status "Resolved" does not name the same fields again.
  const expected = new Set(columns.flatMap(({ field }) => field ?? []));
  const shared = [...named].filter((field) => expected.has(field));
  return shared.length >= Math.min(3, expected.size);
}

function columnsOf<Field extends string>(
  cells: string[],
  schema: CsvSchema<Field>,
): Column<Field>[] {
  const width = cells.findLastIndex((cell) => cell.trim() !== '') + 1;
  return cells.slice(0, width).map((cell, index) => ({
    name: cell.trim() || `column ${index + 1}`,
    field: schema.fieldOf(cell),
  }));
}

function toRow<Field extends string>(record: CsvRecord, columns: Column<Field>[]): CsvRow<Field> {
  const row: CsvRow<Field> = { line: record.line, values: {}, otherColumns: [] };
  for (const [index, cell] of record.cells.entries()) {
    if (cell.trim() === '') continue;
    const column = columns[index];
    if (!column) {
      throw new ImportFileError(
        `The row on line ${record.line} has more values than the header has columns ` +
          `(${excerpt(cell)} has none). A value that contains the separator needs quotes.`,
      );
    }
    if (column.field) (row.values[column.field] ??= []).push(removeGuard(cell));
    else row.otherColumns.push(column.name);
  }
  return row;
}

/** Undoes what exporters add to stop a spreadsheet from computing a cell: '=1+1 and ="007". */
function removeGuard(cell: string): string {
  const opensWithQuotedOption = /^'[-+@][^'\s]*'(?!\w)/.test(cell);
  if (/^'[-=+@\t\n]/.test(cell) && !opensWithQuotedOption) return cell.slice(1);
  return /^="([^"]*)"$/.exec(cell)?.[1] ?? cell;
}

function cutShort(record: CsvRecord, width: number): ImportFileError {
  return new ImportFileError(
    `The file ends in the middle of the row on line ${record.line}, after ` +
      `${record.cells.length} of ${width} columns. It was probably cut short; export it again.`,
  );
}

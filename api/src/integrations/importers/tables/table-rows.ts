import { excerpt } from '../excerpt';
import { ImportFileError } from '../source';
import { fold } from '../vocabulary';
import {
  countFilled,
  headerCandidates,
  withoutEmptyEnd,
  type Table,
  type TableHeader,
  type TableRecord,
} from './table';

/** What a format knows about its columns. */
export interface TableSchema<Field extends string> {
  fieldOf(header: string, position: number): Field | undefined;
  /** The field whose column marks a row as the header. */
  required: Field;
  /** The fields belong to positions, whatever stands in the header. */
  isPositional?: boolean;
}

interface Column<Field> {
  name: string;
  field: Field | undefined;
}

export interface Cell {
  header: string;
  text: string;
}

/** The non-empty cells of a row. Headers repeat, so a field can have several. */
export class TableRow<Field extends string> {
  private readonly byField = new Map<Field | undefined, Cell[]>();

  constructor(
    readonly line: number,
    /** "line 3" or "row 3". */
    readonly place: string,
  ) {}

  add(field: Field | undefined, cell: Cell): void {
    const cells = this.byField.get(field);
    if (cells) cells.push(cell);
    else this.byField.set(field, [cell]);
  }

  /** Without a field, the cells that belong to none. */
  cells(field?: Field): Cell[] {
    return this.byField.get(field) ?? [];
  }

  texts(field: Field): string[] {
    return this.cells(field).map(({ text }) => text);
  }

  text(field: Field): string {
    return this.cells(field)[0]?.text.trim() ?? '';
  }

  /** The names in all of the field's cells, each of which may list several. */
  list(field: Field, separator: RegExp | string = ','): string[] {
    const names = this.texts(field).flatMap((text) => text.split(separator));
    return names.map((name) => name.trim()).filter(Boolean);
  }

  /** Those of the fields whose repeated columns disagree, of which `text` gives the first. */
  contradictions(fields: Field[]): string[] {
    return fields
      .filter((field) => this.cells(field).some(({ text }) => text.trim() !== this.text(field)))
      .map((field) => `a further ${field} column`);
  }
}

export function fieldsIn<Field extends string>(
  cells: string[],
  schema: TableSchema<Field>,
): Set<Field> {
  return new Set(cells.flatMap((cell, position) => schema.fieldOf(cell, position) ?? []));
}

/** Finds the header, and with it the separator or the sheet, below any title rows. */
export function findHeader<Field extends string>(
  tables: Table[],
  schema: TableSchema<Field>,
): TableHeader | undefined {
  const candidates = headerCandidates(tables).filter(({ cells }) =>
    fieldsIn(cells, schema).has(schema.required),
  );
  const certain = candidates.find(({ cells }) => fieldsIn(cells, schema).size > 1);
  if (certain) return certain;
  // One known name could be a value or a title, unless nothing in the file is wider.
  const sole = candidates[0];
  const isWider = (cells: string[]): boolean => countFilled(cells) > countFilled(sole?.cells ?? []);
  const isBelowTable = sole?.table.top.slice(0, sole.position).some((row) => countFilled(row) > 1);
  return isBelowTable || sole?.table.top.some(isWider) ? undefined : sole;
}

/** Streams the rows below the header, without blank rows and repeats of the header. */
export async function* readTableRows<Field extends string>(
  header: TableHeader,
  schema: TableSchema<Field>,
): AsyncGenerator<TableRow<Field>> {
  const unit = header.table.kind === 'csv' ? 'line' : 'row';
  let columns = columnsOf(header.cells, schema);
  let position = -1;
  let shortRowsAreUsual = false;
  for await (const record of header.table.records()) {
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
    const row = new TableRow<Field>(record.line, `${unit} ${record.line}`);
    for (const [index, text] of record.cells.entries()) {
      if (text.trim() === '') continue;
      const column = columns[index];
      // In a workbook it is a note in the margin; in a CSV the row has shifted.
      if (!column && unit === 'line') throw surplusValue(record, text);
      row.add(column?.field, { header: column?.name ?? unnamed(index), text: removeGuard(text) });
    }
    yield row;
  }
}

export function unnamed(index: number): string {
  return `Column ${index + 1}`;
}

/** A blank row, or the code fence left by copying the table from a chat or a wiki. */
export function isEmpty(cells: string[]): boolean {
  return countFilled(cells) === 0 || (cells.length === 1 && cells[0]?.trim() === '```');
}

function isLaterHeader<Field extends string>(
  cells: string[],
  columns: Column<Field>[],
  schema: TableSchema<Field>,
): boolean {
  if (schema.isPositional) {
    return columns.every(
      ({ name }, index) => fold(name) === fold(cells[index]?.trim() || unnamed(index)),
    );
  }
  // Nearly every issue has an id or a date, which spares looking its cells up.
  if (cells.some((cell) => /^\d[\d/-]{3}|^\d+\/|^[A-Z]+-\d+$/.test(cell))) return false;
  const named = fieldsIn(cells, schema);
  if (!named.has(schema.required)) return false;
  // An issue titled "Summary" with the status "Resolved" does not name the same fields again.
  const expected = new Set(columns.flatMap(({ field }) => field ?? []));
  const shared = [...named].filter((field) => expected.has(field));
  return shared.length >= Math.min(3, expected.size);
}

function columnsOf<Field extends string>(
  cells: string[],
  schema: TableSchema<Field>,
): Column<Field>[] {
  return withoutEmptyEnd(cells).map((cell, index) => ({
    name: cell.trim() || unnamed(index),
    field: schema.fieldOf(cell, index),
  }));
}

/** Undoes what exporters add to stop a spreadsheet from computing a cell: '=1+1 and ="007". */
export function removeGuard(cell: string): string {
  const opensWithQuotedOption = /^'[-+@][^'\s]*'(?!\w)/.test(cell);
  if (/^'[-=+@>\t\n]/.test(cell) && !opensWithQuotedOption) return cell.slice(1);
  return /^="([^"]*)"$/.exec(cell)?.[1] ?? cell;
}

function surplusValue(record: TableRecord, text: string): ImportFileError {
  return new ImportFileError(
    `The row on line ${record.line} has more values than the header has columns ` +
      `(${excerpt(text)} has none). A value that contains the separator needs quotes.`,
  );
}

function cutShort(record: TableRecord, width: number): ImportFileError {
  return new ImportFileError(
    `The file ends in the middle of the row on line ${record.line}, after ` +
      `${record.cells.length} of ${width} columns. It was probably cut short; export it again.`,
  );
}

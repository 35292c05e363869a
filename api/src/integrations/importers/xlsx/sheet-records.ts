import { DAY_MS } from '../dates/written-date';
import type { TableRecord } from '../tables/table';
import { CellText, SharedStrings } from './cell-text';
import { damagedWorkbook, MAX_TEXT, type WorkbookArchive } from './workbook-archive';

const MAX_COLUMNS = 16_384;

export interface Workbook {
  archive: WorkbookArchive;
  sharedStringsPart: string;
  /** The positions of the cell styles that show a number as a date. */
  dateStyles: Set<number>;
  /** The instant of day 0. */
  epoch: number;
}

/** A number stands for a shared string. */
interface RawRow {
  line: number;
  cells: (string | number | undefined)[];
}

/** Streams a sheet's rows as text. A formula gives its last result, and a date its ISO form. */
export async function* readSheetRecords(
  workbook: Workbook,
  part: string,
): AsyncGenerator<TableRecord> {
  const finished: RawRow[] = [];
  const text = new CellText();
  let row: RawRow = { line: 0, cells: [] };
  let cell: Record<string, string> = {};
  let lastString = -1;

  const steps = workbook.archive.stream(part, {
    open(tag, attributes) {
      if (tag === 'row') row = { line: Number(attributes['r']) || row.line + 1, cells: [] };
      if (tag === 'c') cell = attributes;
      text.open(tag);
    },
    text: (piece) => text.add(piece),
    close(tag) {
      text.close(tag);
      if (tag === 'row') finished.push(row);
      if (tag !== 'c') return;
      const value = valueOf(text.take(), cell, workbook);
      if (typeof value === 'number') lastString = Math.max(lastString, value);
      const column = cell['r'] ? columnIndex(cell['r']) : row.cells.length;
      if (column >= MAX_COLUMNS) throw damagedWorkbook(`row ${row.line} is wider than a sheet`);
      if (value !== '' || !cell['r']) row.cells[column] = value;
    },
  });

  const strings = new SharedStrings(workbook.archive, workbook.sharedStringsPart);
  try {
    for await (const _ of steps) {
      await strings.readUpTo(lastString);
      for (const raw of finished.splice(0)) yield resolve(raw, strings);
      if (row.cells.reduce((sum: number, value) => sum + String(value).length, 0) > MAX_TEXT) {
        throw damagedWorkbook(`row ${row.line} is over 4 MB`);
      }
    }
  } finally {
    await strings.close();
  }
}

function resolve({ line, cells }: RawRow, strings: SharedStrings): TableRecord {
  let length = 0;
  const texts = Array.from(cells, (value) => {
    const text = typeof value === 'number' ? strings.get(value) : (value ?? '');
    if ((length += text.length) > MAX_TEXT) throw damagedWorkbook(`row ${line} is over 4 MB`);
    return text;
  });
  // A slice of the parser's input would keep all of that input in memory.
  return { line, cells: structuredClone(texts), terminated: true };
}

/** 0 for A7, 26 for AA7. */
function columnIndex(reference: string): number {
  const letters = /^[A-Z]*/.exec(reference)?.[0] ?? '';
  return [...letters].reduce((index, letter) => index * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function valueOf(text: string, cell: Record<string, string>, workbook: Workbook): string | number {
  const type = cell['t'] ?? 'n';
  if (text === '' || type === 'e') return '';
  if (type === 'b') return text === '1' ? 'TRUE' : 'FALSE';
  if (type === 's') {
    if (!/^\d+$/.test(text)) throw damagedWorkbook('a cell refers to a text that is missing');
    return Number(text);
  }
  const number = Number(text);
  if (type !== 'n' || !Number.isFinite(number)) return text;
  if (workbook.dateStyles.has(Number(cell['s'] ?? 0)) && number >= 1 && number < 2_900_000) {
    const instant = workbook.epoch + Math.round((number * DAY_MS) / 1000) * 1000;
    return new Date(instant).toISOString().slice(0, 19).replace('T', ' ').replace(' 00:00:00', '');
  }
  // Sheets show 15 digits, which hides the noise of binary fractions.
  return /^-?\d*\.\d+$/.test(text) ? String(Number(number.toPrecision(15))) : text;
}

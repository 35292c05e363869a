import { PassThrough, pipeline, Readable } from 'node:stream';
import { stringify, type Options } from 'csv-stringify';

export type Cell = string | number | null;
export type SheetRows = Iterable<Cell[]> | AsyncIterable<Cell[]>;

/** A cell that a spreadsheet would run as a formula gets an apostrophe in front. */
const CSV_OPTIONS: Options = {
  bom: true,
  escape_formulas: true,
  record_delimiter: 'windows',
  quoted_match: /[\r\n]/,
};

/** Excel refuses a file with a longer cell. */
const LONGEST_CELL = 32_767;

async function writeWorkbook(stream: PassThrough, rows: SheetRows): Promise<void> {
  const { default: excel } = await import('exceljs');
  const workbook = new excel.stream.xlsx.WorkbookWriter({ stream });
  const sheet = workbook.addWorksheet('Sheet1', { views: [{ state: 'frozen', ySplit: 1 }] });
  for await (const row of rows) {
    const cells = row.map((cell) =>
      typeof cell === 'string' ? cell.slice(0, LONGEST_CELL) : cell,
    );
    sheet.addRow(cells).commit();
  }
  await workbook.commit();
}

/** The bytes of a table whose first row is its header. Text stays text in either format. */
export function spreadsheetOf(format: 'csv' | 'xlsx', rows: SheetRows): Readable {
  // A failure reaches the reader, as the error of the stream.
  if (format === 'csv')
    return pipeline(Readable.from(rows), stringify(CSV_OPTIONS), () => undefined);
  const stream = new PassThrough();
  writeWorkbook(stream, rows).catch((error: Error) => stream.destroy(error));
  return stream;
}

import { Readable, pipeline } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { CsvError, parse, type Options } from 'csv-parse';
import { ImportFileError } from '../source';
import type { TableRecord } from '../tables/table';
import { countLineBreaks } from '../text-file';

const MAX_RECORD_MEGABYTES = 4;
const MAX_COLUMNS = 50_000;

export function csvOptions(delimiter: string): Options {
  return {
    delimiter,
    record_delimiter: '\n',
    relax_column_count: true,
    // A space after the separator must not hide an opening quote.
    ltrim: true,
    // Tab-separated and typed files leave quotes bare, as in: 5" disk
    relax_quotes: true,
    // These two bound the memory that one record can take.
    max_record_size: MAX_RECORD_MEGABYTES * 1024 * 1024,
    ignore_last_delimiters: MAX_COLUMNS,
  };
}

/** Streams every record, blank ones included, and explains broken quoting by line. */
export async function* readCsvRecords(
  chunks: AsyncIterable<string>,
  delimiter: string,
): AsyncGenerator<TableRecord> {
  // Counted as the parser goes: when it fails, records that it had buffered are never delivered.
  let nextLine = 1;
  const locate = ({ record: cells, raw }: { record: string[]; raw: string }): TableRecord => {
    const line = nextLine;
    nextLine += countLineBreaks(raw);
    assertIntact(cells, raw, line);
    return { line, cells, terminated: raw.endsWith('\n') };
  };
  // The library's types do not describe the shape that `raw` gives to records.
  const on_record = locate as unknown as Options['on_record'];
  const parser = parse({ ...csvOptions(delimiter), raw: true, on_record });
  // A failure on either side destroys the parser, so it surfaces in the loop below.
  pipeline(Readable.from(paced(chunks), { highWaterMark: 1 }), parser, () => undefined);
  try {
    yield* parser as AsyncIterable<TableRecord>;
  } catch (error) {
    throw error instanceof CsvError ? explain(error, nextLine) : error;
  }
}

/** The parser is slow on blank and short rows, so the event loop gets a turn every 500 lines. */
async function* paced(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const chunk of chunks) {
    for (const [piece] of chunk.matchAll(/(?:[^\n]*\n){1,500}|[^\n]+/g)) {
      yield piece;
      await setImmediate();
    }
  }
}

function assertIntact(cells: string[], raw: string, line: number): void {
  if (raw.includes('\0')) {
    throw new ImportFileError(
      `The row on line ${line} holds binary data. The file is damaged; export it again.`,
    );
  }
  // With relaxed quotes, a cell that lost its closing quote swallows rows up to the next quote.
  const runsAway = (cell: string): boolean =>
    cell.startsWith('"') && cell.includes('\n') && !raw.includes(cell.replaceAll('"', '""'));
  if (cells.some(runsAway)) {
    throw new ImportFileError(
      `A quoted value in the row on line ${line} is not closed properly. ` +
        'Correct its quotes or export the file again.',
    );
  }
}

function explain(error: CsvError, line: number): ImportFileError {
  switch (error.code) {
    case 'CSV_QUOTE_NOT_CLOSED':
      return new ImportFileError(
        `The file ends inside a quoted value of the row on line ${line}. ` +
          'It was probably cut short; export it again.',
      );
    case 'CSV_MAX_RECORD_SIZE':
      return new ImportFileError(
        `The row on line ${line} is larger than ${MAX_RECORD_MEGABYTES} MB. ` +
          'Check it for a quote that is never closed, or shorten it.',
      );
    default:
      return new ImportFileError(`The row on line ${line} is not valid CSV (${error.code}).`);
  }
}

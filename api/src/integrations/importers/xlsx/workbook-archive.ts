import { SaxesParser } from 'saxes';
import { openPromise, type Entry } from 'yauzl';
import { UPLOAD_ADVICE } from '../file-kind';
import { ImportFileError } from '../source';

const MEGABYTE = 1024 * 1024;
const MAX_ENTRIES = 10_000;
const MAX_UNPACKED = 2048 * MEGABYTE;
// Sheets shrink to a tenth or, when very regular, a hundredth. A bomb gets near a thousandth.
const MAX_RATIO = 250;
const MAX_DEPTH = 100;
export const MAX_TEXT = 4 * MEGABYTE;

/** Tags come without their namespace prefix. */
export interface XmlHandlers {
  open?(tag: string, attributes: Record<string, string>): void;
  text?(text: string): void;
  close?(tag: string): void;
}

export function damagedWorkbook(cause: string): ImportFileError {
  return new ImportFileError(`The workbook is damaged: ${cause}. Save or export it again.`);
}

/** The parts of a zip archive, each read as a stream of XML. */
export class WorkbookArchive {
  private constructor(
    private readonly path: string,
    private readonly entries: Map<string, Entry>,
  ) {}

  static async open(path: string): Promise<WorkbookArchive> {
    const entries = new Map<string, Entry>();
    try {
      const zip = await openPromise(path);
      for await (const entry of zip.eachEntry()) {
        if (zip.entryCount > MAX_ENTRIES) break;
        entries.set(entry.fileName.toLowerCase(), entry);
      }
    } catch (cause) {
      throw new ImportFileError(
        'The file starts like a workbook or a ZIP archive, but is cut short or damaged. ' +
          'Save or export it again.',
        { cause },
      );
    }
    return new WorkbookArchive(path, entries);
  }

  has(name: string): boolean {
    return this.entries.has(name.toLowerCase());
  }

  async read(name: string, handlers: XmlHandlers): Promise<void> {
    const steps = this.stream(name, handlers);
    while (!(await steps.next()).done);
  }

  /** Calls the handlers, and pauses after each piece so that the caller can take what they made. */
  async *stream(name: string, handlers: XmlHandlers): AsyncGenerator<void> {
    const entry = this.entries.get(name.toLowerCase());
    if (!entry) throw damagedWorkbook(`its part ${name} is missing`);
    assertReadable(entry);
    const zip = await openPromise(this.path, { autoClose: false });
    const parser = boundedParser(handlers);
    try {
      const text = (await zip.openReadStreamPromise(entry)).setEncoding('utf8');
      for await (const piece of text as AsyncIterable<string>) {
        parser.write(piece);
        yield;
      }
      parser.end();
    } catch (error) {
      if (error instanceof ImportFileError) throw error;
      throw damagedWorkbook(`its part ${name} cannot be read`);
    } finally {
      zip.close();
    }
  }
}

/** The zip reader fails on a part that is larger than it declares, so the sizes can be trusted. */
function assertReadable(entry: Entry): void {
  if (entry.isEncrypted()) {
    throw new ImportFileError(`The file is protected by a password. ${UPLOAD_ADVICE}`);
  }
  const { compressedSize: packed, uncompressedSize: size } = entry;
  if (size > MAX_UNPACKED || (size > 10 * MEGABYTE && size > packed * MAX_RATIO)) {
    throw new ImportFileError(
      `The workbook would unpack to ${Math.round(size / MEGABYTE)} MB, which is too much for ` +
        `its size or for an import: at most ${MAX_RATIO} times its size, and ${MAX_UNPACKED / MEGABYTE} MB. ` +
        'If it is a real table, save it as CSV.',
    );
  }
}

/** The parser holds open tags and unfinished text in memory, so both are limited. */
function boundedParser(handlers: XmlHandlers): { write(piece: string): void; end(): void } {
  const parser = new SaxesParser({ position: false, xmlns: false });
  const local = (name: string): string => name.slice(name.indexOf(':') + 1);
  let depth = 0;
  let sinceTag = 0;
  parser.on('opentag', ({ name, attributes }) => {
    sinceTag = 0;
    if ((depth += 1) > MAX_DEPTH) throw damagedWorkbook('its XML is nested too deeply');
    handlers.open?.(local(name), attributes);
  });
  parser.on('closetag', ({ name }) => {
    depth -= 1;
    handlers.close?.(local(name));
  });
  parser.on('text', (text) => handlers.text?.(text));
  parser.on('cdata', (text) => handlers.text?.(text));
  return {
    write(piece) {
      if ((sinceTag += piece.length) > MAX_TEXT) throw damagedWorkbook('a cell is over 4 MB');
      parser.write(piece);
    },
    end: () => void parser.close(),
  };
}

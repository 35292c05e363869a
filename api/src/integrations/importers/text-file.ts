import { createReadStream } from 'node:fs';
import iconv from 'iconv-lite';
import { readFirstBytes, UPLOAD_ADVICE } from './file-kind';
import { ImportFileError } from './source';

type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'utf-32le' | 'utf-32be' | 'windows-1252';

export interface TextFile {
  /** The start of the text, enough to recognise a format by. */
  head: string;
  /** The whole text in small pieces, without its byte-order mark and with `\n` line ends. */
  chunks(): AsyncIterable<string>;
}

// Each chunk is parsed in one turn of the event loop, so chunks stay small.
const CHUNK_BYTES = 32 * 1024;
const HEAD_LENGTH = 512 * 1024;

const BYTE_ORDER_MARKS: [string, Encoding][] = [
  ['\xff\xfe\0\0', 'utf-32le'],
  ['\0\0\xfe\xff', 'utf-32be'],
  ['\xff\xfe', 'utf-16le'],
  ['\xfe\xff', 'utf-16be'],
];

/** Works out how a file's text is encoded, and refuses files that are not text. */
export async function openTextFile(path: string): Promise<TextFile> {
  const encoding = await detectEncoding(path);
  const chunks = (): AsyncIterable<string> => decode(path, encoding);
  let head = '';
  for await (const chunk of chunks()) {
    head += chunk;
    if (head.length >= HEAD_LENGTH) break;
  }
  if (head.trim() === '') throw new ImportFileError('The file is empty.');
  return { head, chunks };
}

export function countLineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) count += 1;
  return count;
}

function readBytes(path: string): AsyncIterable<Buffer> {
  return createReadStream(path, { highWaterMark: CHUNK_BYTES });
}

async function* decode(path: string, encoding: Encoding): AsyncGenerator<string> {
  const decoder = iconv.getDecoder(encoding);
  // A CR at the end of a chunk may be half of a CRLF.
  let heldBack = '';
  for await (const bytes of readBytes(path)) {
    const text = heldBack + decoder.write(bytes);
    heldBack = /\r\r?$/.exec(text.slice(-2))?.[0] ?? '';
    yield unifyLineEnds(text.slice(0, text.length - heldBack.length));
  }
  yield unifyLineEnds(heldBack + (decoder.end() ?? ''));
}

function unifyLineEnds(text: string): string {
  return text.replace(/\r\r?\n|\r/g, '\n');
}

async function detectEncoding(path: string): Promise<Encoding> {
  const bytes = await readFirstBytes(path);
  const start = bytes.toString('latin1');
  const wide = BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark))?.[1] ?? guessUtf16(bytes);
  if (wide) return wide;
  if (looksBinary(bytes)) {
    throw new ImportFileError(`The file holds binary data, not text. ${UPLOAD_ADVICE}`);
  }
  if (await isUtf8(path)) return 'utf-8';
  await assertWindows1252(path);
  return 'windows-1252';
}

/** In UTF-16, every other byte of Latin text is zero. */
function guessUtf16(bytes: Buffer): Encoding | undefined {
  const even = bytes.filter((byte, index) => byte === 0 && index % 2 === 0).length;
  const odd = bytes.filter((byte, index) => byte === 0 && index % 2 === 1).length;
  if (Math.max(even, odd) < bytes.length / 8) return undefined;
  if (odd > even * 10) return 'utf-16le';
  if (even > odd * 10) return 'utf-16be';
  return undefined;
}

function looksBinary(bytes: Buffer): boolean {
  // Tabs, line ends and the escape character of pasted terminal output belong to text.
  const controls = bytes.filter((byte) => byte < 9 || (byte > 13 && byte < 26));
  return controls.length > bytes.length / 50;
}

/** Reads to the end, because the first accented letter can be in the last row. */
async function isUtf8(path: string): Promise<boolean> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    for await (const bytes of readBytes(path)) decoder.decode(bytes, { stream: true });
    decoder.decode();
    return true;
  } catch (error) {
    if (error instanceof TypeError) return false;
    throw error;
  }
}

/** Any bytes decode as Windows-1252, so damaged UTF-8 and other scripts are ruled out first. */
async function assertWindows1252(path: string): Promise<void> {
  let line = 1;
  let firstInvalidLine: number | undefined;
  let valid = 0;
  let invalid = 0;
  for await (const text of decode(path, 'utf-8')) {
    const at = text.indexOf('\ufffd');
    if (at !== -1) firstInvalidLine ??= line + countLineBreaks(text.slice(0, at));
    invalid += text.match(/\ufffd/g)?.length ?? 0;
    valid += text.match(/[\u0080-\ufffc]/g)?.length ?? 0;
    line += countLineBreaks(text);
  }
  if (valid >= invalid) {
    throw new ImportFileError(
      `Line ${firstInvalidLine} has bytes that are not UTF-8, unlike the rest of the file. ` +
        'The file is damaged or mixes encodings; export it again.',
    );
  }

  // Western words have an accent here and there. Other scripts turn into long runs of them.
  let accented = 0;
  let inRuns = 0;
  for await (const text of decode(path, 'windows-1252')) {
    for (const [run] of text.matchAll(/[À-ÿ]+/g)) {
      accented += run.length;
      if (run.length >= 4) inRuns += run.length;
    }
  }
  if (inRuns > accented / 2) {
    throw new ImportFileError(
      `The text on line ${firstInvalidLine} is not in UTF-8, UTF-16 or Windows-1252. ` +
        'Save the file as "CSV UTF-8" and upload it again.',
    );
  }
}

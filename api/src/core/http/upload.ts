import { createWriteStream } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { invalidField, LIMITS, Refusal } from '@slipway/shared-types';
import busboy, { type Busboy } from 'busboy';

export interface Upload {
  fileName: string;
  /** As the sender gave it. */
  fileType: string;
  fields: Record<string, string>;
}

function noFile(): Refusal {
  return invalidField('file', 'Send one file as multipart/form-data, in a field named “file”.');
}

function parserFor(request: IncomingMessage, fileSize: number): Busboy {
  try {
    const limits = { fileSize: fileSize + 1, files: 1, fields: 20, fieldSize: 256 * 1024 };
    return busboy({ headers: request.headers, defParamCharset: 'utf8', limits });
  } catch {
    throw noFile();
  }
}

/** Streams a form's one file to disk. The caller removes the file if this throws. */
export function receiveUpload(
  request: IncomingMessage,
  path: string,
  largest: number,
): Promise<Upload> {
  const tooLarge = new Refusal('too_large', `The file can be at most ${largest / 2 ** 20} MB.`);
  const cutShort = new Refusal(
    'invalid',
    'The upload was cut short, or is not a well-formed form.',
  );
  if (Number(request.headers['content-length']) > largest + 2 ** 20)
    return Promise.reject(tooLarge);

  return new Promise((resolve, reject) => {
    const parser = parserFor(request, largest);
    const fields = new Map<string, string>();
    let storing: Promise<Omit<Upload, 'fields'>> | undefined;
    const fail = (error: unknown): void => {
      request.unpipe(parser).resume();
      parser.destroy();
      reject(error);
    };

    parser.on('field', (name, value) => fields.set(name, value));
    parser.on('file', (name, stream, { filename = '', mimeType: fileType }) => {
      if (name !== 'file') return void stream.on('error', fail).resume();
      stream.on('limit', () => setImmediate(fail, tooLarge));
      const file = createWriteStream(path, { mode: 0o600, flush: true });
      file.on('error', (error) => 'syscall' in error && fail(error));
      const fileName = filename.slice(0, LIMITS.name);
      storing = pipeline(stream, file).then(() => ({ fileName, fileType }));
      storing.catch(() => fail(cutShort));
    });
    parser.on('filesLimit', () => setImmediate(fail, noFile()));
    parser.on('error', () => fail(cutShort));
    request.on('error', () => fail(cutShort));
    parser.on('finish', () =>
      setImmediate(() => {
        if (!storing) return reject(noFile());
        storing.then((facts) => resolve({ ...facts, fields: Object.fromEntries(fields) }), fail);
      }),
    );
    request.pipe(parser);
  });
}

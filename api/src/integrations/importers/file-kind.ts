import { open } from 'node:fs/promises';
import { ImportFileError } from './source';

export const UPLOAD_ADVICE = 'Upload a CSV, XLSX or JSON export instead.';

const REFUSED: [RegExp, string][] = [
  [
    /^d0cf11e0/,
    'an old Excel workbook (XLS), or an Office document with a password. ' +
      'Save it as XLSX without a password, or as CSV.',
  ],
  [/^1f8b/, 'a gzip archive. Unpack it and upload the file inside.'],
  [/^(?:377abcaf|52617221)/, 'a 7-Zip or RAR archive. Unpack it and upload the file inside.'],
  [/^255044462d/, `a PDF document. ${UPLOAD_ADVICE}`],
  [/^(?:89504e47|ffd8ff|474946383[79]61)/, `a picture. ${UPLOAD_ADVICE}`],
];

export async function readFirstBytes(path: string): Promise<Buffer> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(4096), 0, 4096, 0);
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}

/** Tells by the first bytes, whatever the file's name, and refuses kinds that no format has. */
export async function fileKind(path: string): Promise<'zip' | 'text'> {
  const start = (await readFirstBytes(path)).toString('hex', 0, 8);
  const refusal = REFUSED.find(([signature]) => signature.test(start))?.[1];
  if (refusal) throw new ImportFileError(`The file is ${refusal}`);
  return /^504b(?:0304|0506)/.test(start) ? 'zip' : 'text';
}

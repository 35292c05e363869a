import { open } from 'node:fs/promises';
import { z } from 'zod';
import { FILE_KEY } from '../../core/files/file-store';

/** Raised when a release writes an archive that earlier ones would misread. */
export const ARCHIVE_FORMAT = 1;

/** The first entry, by which even an archive that is cut short is known as ours. */
export const LABEL = 'slipway-backup.txt';
/** The last entry. An entry that it does not list is no part of the backup. */
export const MANIFEST = 'manifest.json';
export const SECRET_PART = 'secret';

/** Added to an archive's name until it is whole. */
export const DRAFT_ENDING = '.partial';

/** Where a ZIP file has the name of its first entry. */
const NAME_AT = 30;

/** Each kind of part has a folder, and a rule for the names that it may hold. */
const FOLDERS = {
  database: /^(?!system\.)\w[\w.-]{0,100}\.bson$/,
  files: FILE_KEY,
  imports: /^[\w-]+$/,
};
export type Folder = keyof typeof FOLDERS;

export function isNameIn(folder: Folder, name: string): boolean {
  return FOLDERS[folder].test(name);
}

/** Where a restore puts a part follows from its name, so no other name is ever used. */
export function isPartName(part: string): boolean {
  const isIn = ([folder, names]: [string, RegExp]): boolean =>
    part.startsWith(`${folder}/`) && names.test(part.slice(folder.length + 1));
  return part === SECRET_PART || Object.entries(FOLDERS).some(isIn);
}

/** What the manifest of every format has. */
export const originSchema = z.object({
  format: z.int().min(1),
  release: z.string().regex(/^[\w.+-]{1,50}$/),
});

export const manifestSchema = originSchema.extend({
  database_format: z.int().min(1),
  /** The instant that the backup shows. */
  taken_at: z.iso.datetime(),
  /** Each part's SHA-256. */
  parts: z.record(z.string(), z.string()),
});
export type Manifest = z.infer<typeof manifestSchema>;

export async function startsAsBackup(path: string): Promise<boolean> {
  const file = await open(path);
  try {
    const { buffer } = await file.read(Buffer.alloc(NAME_AT + LABEL.length), 0, undefined, 0);
    return buffer.toString('latin1', NAME_AT) === LABEL;
  } finally {
    await file.close();
  }
}

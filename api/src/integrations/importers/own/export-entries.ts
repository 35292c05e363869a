import { open } from 'node:fs/promises';
import type { z } from 'zod';
import { ImportFileError } from '../source';
import type { TextFile } from '../text-file';
import {
  exportedCatalog,
  exportedIssue,
  exportedProject,
  filePiece,
  issueElsewhere,
  OWN_EXPORT_VERSION,
} from './export-format';

const ENTRIES = {
  issues: { schema: exportedIssue, noun: 'Issue' },
  projects: { schema: exportedProject, noun: 'Project' },
  elsewhere: { schema: issueElsewhere, noun: 'Reference' },
  files: { schema: filePiece, noun: 'File piece' },
  catalog: { schema: exportedCatalog, noun: 'The catalog' },
};
type Key = keyof typeof ENTRIES;

export type ExportEntry =
  | { [K in Key]: { key: K; value: z.output<(typeof ENTRIES)[K]['schema']> } }[Key]
  | { key: 'is_part' };

export async function isOwnExport(path: string): Promise<boolean> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read({ buffer: Buffer.alloc(100) });
    return /^\uFEFF?\s*\{\s*"slipway_export"/.test(buffer.toString('utf8', 0, bytesRead));
  } finally {
    await file.close();
  }
}

function checked(key: Key, value: unknown, position: number): ExportEntry {
  const { schema, noun } = ENTRIES[key];
  const { data, error } = schema.safeParse(value);
  if (!error) return { key, value: data } as ExportEntry;
  const what = key === 'catalog' ? noun : `${noun} ${position}`;
  const place = error.issues[0]?.path.join('.');
  throw new ImportFileError(
    `${what} of this export is damaged${place ? ` at “${place}”` : ''}. Export it again.`,
  );
}

/** Streams an export in checked entries, one for each element of its lists. */
export async function* exportEntries(file: TextFile): AsyncGenerator<ExportEntry> {
  const { readJsonEntries } = await import('../json/json-entries');
  const counts = new Map<string, number>();
  for await (const { key, value } of readJsonEntries(file)) {
    if (key === 'slipway_export' && Number(value) !== OWN_EXPORT_VERSION)
      throw new ImportFileError(
        'This export was made by a newer Slipway. Update this server first.',
      );
    if (key === 'is_part') yield { key };
    if (!Object.hasOwn(ENTRIES, key)) continue;
    const position = (counts.get(key) ?? 0) + 1;
    counts.set(key, position);
    yield checked(key as Key, value, position);
  }
}

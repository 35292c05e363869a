import { open } from 'node:fs/promises';
import { fields } from '@slipway/shared-types';
import type { z } from 'zod';
import { isObject } from '../json/json-values';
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

const EDGE_BYTES = 400;

/** The version is the first key, or the last once a tool has sorted them. The zeros of UTF-16 are passed over. */
export async function isOwnExport(path: string): Promise<boolean> {
  const file = await open(path);
  async function textAt(position: number): Promise<string> {
    const { buffer, bytesRead } = await file.read({ buffer: Buffer.alloc(EDGE_BYTES), position });
    return buffer.toString('utf8', 0, bytesRead).replaceAll('\0', '').replaceAll('\uFFFD', '');
  }
  try {
    const { size } = await file.stat();
    return (
      /^\s*\{\s*"slipway_export"/.test(await textAt(0)) ||
      /,\s*"slipway_export"\s*:\s*\d+\s*\}\s*$/.test(await textAt(Math.max(0, size - EDGE_BYTES)))
    );
  } finally {
    await file.close();
  }
}

function checked(key: Key, value: unknown, position: number): ExportEntry {
  const { schema, noun } = ENTRIES[key];
  const { data, error } = schema.safeParse(value);
  if (!error) return { key, value: data } as ExportEntry;
  const known = isObject(value) && fields.name.safeParse(value['key'] ?? value['name']).data;
  const what = key === 'catalog' ? noun : `${noun} ${position}${known ? ` (${known})` : ''}`;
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

import { randomUUID } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { openImportFile } from './open-import-file';
import { ImportFileError, type ImportOptions, type ImportSource, type SourceIssue } from './source';

type Options = Partial<ImportOptions>;
type Read = ImportSource & { all: SourceIssue[] };

export async function readPath(path: string, options: Options = {}): Promise<Read> {
  const source = await openImportFile(path, { timezone: 'UTC', ...options });
  const all: SourceIssue[] = [];
  for await (const issue of source.issues()) all.push(issue);
  expect(all).toHaveLength(source.total);
  return { ...source, all };
}

export function read(content: string | Uint8Array, options?: Options): Promise<Read> {
  const path = join(tmpdir(), `slipway-import-${randomUUID()}`);
  onTestFinished(() => rmSync(path));
  writeFileSync(path, content);
  return readPath(path, options);
}

/** The error that a file is refused with. */
export async function refusal(content: string | Uint8Array, options?: Options): Promise<unknown> {
  const error = await read(content, options).catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(ImportFileError);
  return error;
}

export function lines(...rows: string[]): string {
  return `${rows.join('\n')}\n`;
}

export function withoutLines({ all }: Read): SourceIssue[] {
  return all.map((issue) => ({ ...issue, line: 0 }));
}

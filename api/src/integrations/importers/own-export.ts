import { open } from 'node:fs/promises';
import { estimateType, priority, relationType, stateGroup } from '@slipway/shared-types';
import { z } from 'zod';
import { ImportFileError, type ImportSource, type SourceIssue } from './source';
import { openTextFile } from './text-file';

export const OWN_EXPORT_VERSION = 1;

const text = z.string();
const optional = text.nullable().default(null);
// The streaming parser gives numbers as text.
const number = z.coerce.number();
const person = z.object({ id: text, name: text, email: optional });
const group = z.object({
  id: text.optional(),
  name: text,
  description: optional,
  start_date: optional,
  end_date: optional,
});
const status = z.object({ name: text, group: stateGroup, color: text.optional() });
const authored = z.object({ id: text, author: person.nullable(), created_at: optional });

const field = z.discriminatedUnion('kind', [
  z.object({ name: text, kind: z.enum(['text', 'date']), value: text }),
  z.object({ name: text, kind: z.literal('number'), value: number }),
  z.object({ name: text, kind: z.literal('boolean'), value: z.boolean() }),
  z.object({ name: text, kind: z.literal('option'), value: text }),
  z.object({ name: text, kind: z.literal('options'), value: z.array(text) }),
  z.object({ name: text, kind: z.literal('issues'), value: z.array(text) }),
  z.object({ name: text, kind: z.literal('people'), value: z.array(person) }),
]);

const exportedIssue = z.object({
  id: text,
  key: text,
  number,
  project: text,
  name: text,
  description_html: text,
  status: status.nullable(),
  priority,
  type: optional,
  estimate: optional,
  labels: z.array(text),
  author: person.nullable(),
  assignees: z.array(person),
  subscribers: z.array(person),
  parent: optional,
  cycles: z.array(group),
  modules: z.array(group),
  start_date: optional,
  target_date: optional,
  created_at: optional,
  updated_at: optional,
  completed_at: optional,
  archived_at: optional,
  fields: z.array(field),
  comments: z.array(authored.extend({ html: text, updated_at: optional })),
  attachments: z.array(
    authored.extend({
      name: text,
      url: optional,
      size: number,
      content_type: text,
      is_embedded: z.boolean().optional(),
      base64: text.optional(),
    }),
  ),
  links: z.array(z.object({ url: text, title: text })),
  relations: z.array(z.object({ type: relationType, issue: text })),
  worklogs: z.array(authored.extend({ seconds: number, description: text })),
});
/** An issue in our own JSON export. Other issues are named by their keys. */
export type ExportedIssue = z.output<typeof exportedIssue>;

const exportedCatalog = z.object({
  statuses: z.array(status),
  labels: z.array(text),
  label_colors: z.record(text, text),
  people: z.array(person),
  cycles: z.array(group),
  modules: z.array(group),
  estimate_type: estimateType.optional(),
});
export type ExportedCatalog = z.output<typeof exportedCatalog>;

export async function isOwnExport(path: string): Promise<boolean> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read({ buffer: Buffer.alloc(100) });
    return /^\uFEFF?\s*\{\s*"slipway_export"/.test(buffer.toString('utf8', 0, bytesRead));
  } finally {
    await file.close();
  }
}

function parsed<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  what: string,
): z.output<Schema> {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const place = error.issues[0]?.path.join('.');
  throw new ImportFileError(
    `${what} of this export is damaged${place ? ` at “${place}”` : ''}. Export it again.`,
  );
}

export async function openOwnExport(path: string): Promise<ImportSource> {
  const { readJsonEntries } = await import('./json/json-entries');
  const file = await openTextFile(path);
  let catalog: ExportedCatalog | undefined;

  async function* read(): AsyncGenerator<SourceIssue & { project: string }> {
    let count = 0;
    for await (const { key, value } of readJsonEntries(file)) {
      if (key === 'slipway_export' && Number(value) !== OWN_EXPORT_VERSION)
        throw new ImportFileError(
          'This export was made by a newer Slipway. Update this server first.',
        );
      if (key === 'catalog') catalog = parsed(exportedCatalog, value, 'The catalog');
      if (key !== 'issues') continue;
      const { id, ...issue } = parsed(exportedIssue, value, `Issue ${(count += 1)}`);
      yield { ...issue, external_id: `slipway:${id}` };
    }
  }

  const ids = new Set<string>();
  const projects = new Set<string>();
  let highest_number = 0;
  for await (const { external_id, key, project, number: own } of read()) {
    if (ids.has(external_id)) throw new ImportFileError(`${key} is in this export twice.`);
    ids.add(external_id);
    projects.add(project);
    highest_number = Math.max(highest_number, own ?? 0);
  }
  if (ids.size === 0) throw new ImportFileError('The file has no issues.');
  const merged = `The file holds ${projects.size} projects, whose issues all come into this one. To keep them apart, export them one by one.`;
  return {
    statuses: [],
    labels: [],
    ...catalog,
    format: 'slipway_json',
    total: ids.size,
    skipped: 0,
    highest_number,
    warnings: projects.size > 1 ? [merged] : [],
    issues: read,
  };
}

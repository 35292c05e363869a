import {
  attachmentFields,
  defineServerEntity,
  documentName,
  entities,
  fieldOf,
  fields,
  fileIdsIn,
  invalidField,
  LIMITS,
  parseDocumentName,
  rowSchema,
  UNKNOWN_FILE_TYPE,
  type Row,
} from '@slipway/shared-types';
import { z } from 'zod';
import { defineServerMutation, type Effect } from '../../core/pipeline/server-transaction';
import type { Reader } from '../../core/reads/reader';

/** The fields in which rows hold rich text themselves. */
const HTML_FIELDS = ['comment_html', 'description_html'];

const fileFields = {
  ...attachmentFields,
  /** The rows whose text has held it, such as `page:{id}`. Their versions may still do so. */
  holders: z.array(z.string()),
};
const textFileSchema = rowSchema({
  ...fileFields,
  status: z.enum(['awaited', 'kept', 'released']),
});

/** An image or file in a text, from before it enters the file store until after it has left. */
export type TextFile = z.infer<typeof textFileSchema>;

export const TextFile = defineServerEntity<TextFile>({
  name: 'text_file',
  noun: 'File',
  schema: textFileSchema,
});

export function textFileKey(file: Pick<TextFile, 'workspace_id' | 'id'>): string {
  return `${file.workspace_id}/text-${file.id}`;
}

const AWAITED = { status: 'awaited', name: 'file', type: UNKNOWN_FILE_TYPE, size: 0 } as const;

/** Anyone in the workspace may comment, and so may upload. */
export const keepTextFile = defineServerMutation({
  name: 'text_file.create',
  args: z.object({ id: fields.id, ...fileFields }),
  policy: () => undefined,
  run(tx, args) {
    const known = tx.get(TextFile, args.id);
    if (known?.status === 'released') throw invalidField('key', 'This key has been used.');
    tx.remove(TextFile, args.id);
    const holders = [...new Set([...(known?.holders ?? []), ...args.holders])];
    tx.create(TextFile, { ...args, holders, status: 'kept' });
  },
});

/** A file is read by whoever uploaded it, and by whoever reads a text that holds it. */
export async function mayReadFile(reader: Reader, file: TextFile): Promise<boolean> {
  if (reader.rights.role === null || file.status !== 'kept') return false;
  if (file.created_by === reader.rights.user_id) return true;
  const holders = file.holders.map(parseDocumentName);
  for (const name of new Set(holders.map((holder) => holder.entity))) {
    const entity = entities.get(name);
    const ids = holders.filter((holder) => holder.entity === name).map((holder) => holder.id);
    if (entity && (await reader.getMany(entity, ids)).length > 0) return true;
  }
  return false;
}

function newTextOf(before: Row | undefined, after: Row | undefined): string | undefined {
  for (const field of HTML_FIELDS) {
    const html = after && fieldOf(after, field);
    if (typeof html === 'string' && html !== (before && fieldOf(before, field))) return html;
  }
  return undefined;
}

export const noteFileHolders: Effect = (tx, changes) => {
  const texts = [...tx.seeds, ...tx.savedTexts].map(({ name, html }) => ({ name, html }));
  for (const { entity, id, before, after } of changes) {
    const html = newTextOf(before, after);
    if (html) texts.push({ name: documentName(entity, id), html });
  }
  for (const { name, html } of texts) {
    const ids = fileIdsIn(html).slice(0, LIMITS.bulk);
    for (const id of ids) {
      // A text may be saved before its files have arrived.
      const file = tx.get(TextFile, id) ?? tx.create(TextFile, { id, ...AWAITED, holders: [] });
      if (!file.holders.includes(name))
        tx.put(TextFile, { ...file, holders: [...file.holders, name] });
    }
  }
};

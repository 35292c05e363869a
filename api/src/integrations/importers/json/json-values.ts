import { z } from 'zod';
import { excerpt } from '../excerpt';
import { ImportFileError } from '../source';

/** Text that may be missing. Numbers are read as text too, so that long ids keep their digits. */
export const text = z
  .string()
  .nullish()
  .transform((value) => value ?? '');

export const flag = z
  .union([z.boolean(), z.string()])
  .nullish()
  .transform((value) => value === true || /^(?:true|1)$/i.test(String(value)));

/** A list that may be missing. */
export function listOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** `place` names the entry in the message: "card 3". */
export function readEntry<Value>(schema: z.ZodType<Value>, value: unknown, place: string): Value {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const path = error.issues[0]?.path.join('.');
  throw new ImportFileError(
    `${path ? `The field ${excerpt(path)} of` : 'The content of'} ${place} is not what such ` +
      'an export holds. The file was changed or damaged; export it again.',
  );
}

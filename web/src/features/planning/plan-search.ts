import { dayTerm, NONE, readDayTerm, spansOf } from '@slipway/shared-types';
import { z } from 'zod';

/** A filter in an address: values joined by commas. One that is mangled is dropped. */
export const joined = (value: z.ZodType): z.ZodCatch<z.ZodOptional<z.ZodString>> =>
  z
    .string()
    .refine((text) => text.split(',').every((part) => value.safeParse(part).success))
    .optional()
    .catch(undefined);

export const days = joined(dayTerm.or(z.literal(NONE)));

export function isWithin(day: string | null, given: string | undefined, today: string): boolean {
  if (!given) return true;
  const values = given.split(',');
  if (!day) return values.includes(NONE);
  const spans = spansOf(
    values.flatMap((value) => readDayTerm(value) ?? []),
    today,
  );
  return spans.some(({ from, until }) => (!from || day >= from) && (!until || day < until));
}

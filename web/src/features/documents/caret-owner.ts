import { BODY_FRAGMENT } from '@slipway/shared-types';
import { z } from 'zod';

const itemId = z.object({ client: z.int().min(0), clock: z.int().min(0) });

const position = z
  .object({
    type: itemId.nullish(),
    tname: z.literal(BODY_FRAGMENT).nullish(),
    item: itemId.nullish(),
    assoc: z.number().nullish(),
  })
  .refine(({ type, tname, item }) => Boolean(type ?? tname ?? item));

const caretState = z.object({
  user: z.object({ id: z.string(), color: z.string().optional() }),
  cursor: z.object({ anchor: position, head: position }),
});

/**
 * The user id in another client's awareness state, if the state holds a caret that can be drawn.
 * Any reader can send any JSON there, and Yjs throws on a malformed position.
 */
export function caretOwner(state: unknown): string | undefined {
  return caretState.safeParse(state).data?.user.id;
}

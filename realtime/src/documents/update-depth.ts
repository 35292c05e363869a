import { LIMITS } from '@slipway/shared-types';
import * as Y from 'yjs';

export const TOO_DEEP = `A document can be nested at most ${LIMITS.nesting} levels deep.`;

/** The deepest element may hold a paragraph, and that its text. */
const DEEPEST_TYPE = LIMITS.nesting + 2;

function holderOf(structs: Y.AbstractStruct[] = [], { clock }: Y.ID): Y.Item | undefined {
  const [first, last] = [structs[0], structs.at(-1)];
  if (!first || !last || clock < first.id.clock || clock >= last.id.clock + last.length)
    return undefined;
  const found = structs[Y.findIndexSS(structs as Y.Item[], clock)];
  return found instanceof Y.Item ? found : undefined;
}

/** Whether these parts of an update would put an element of the document past the limit. */
export function nestsTooDeep(structs: readonly Y.AbstractStruct[], doc: Y.Doc): boolean {
  const types = structs.filter(
    (struct): struct is Y.Item =>
      struct instanceof Y.Item && struct.content instanceof Y.ContentType,
  );
  if (types.length === 0) return false;
  const sent = new Map<number, Y.AbstractStruct[]>();
  for (const struct of structs) {
    if (!sent.get(struct.id.client)?.push(struct)) sent.set(struct.id.client, [struct]);
  }
  const itemAt = (id: Y.ID | null): Y.Item | undefined =>
    id
      ? (holderOf(doc.store.clients.get(id.client), id) ?? holderOf(sent.get(id.client), id))
      : undefined;

  /** An item in an update names its parent only if it has no neighbour to name. */
  function stepFrom({ parent, origin, rightOrigin }: Y.Item): [Y.Item | undefined, levels: number] {
    if (parent instanceof Y.AbstractType) return [parent._item ?? undefined, 1];
    if (parent instanceof Y.ID) return [itemAt(parent), 1];
    return parent ? [undefined, 1] : [itemAt(origin ?? rightOrigin), 0];
  }

  const depths = new Map<Y.Item, number>();
  return types.some((type) => {
    const way: [Y.Item, number][] = [];
    let item: Y.Item | undefined = type;
    while (item && !depths.has(item)) {
      // Noted at once, so that a walk in a circle ends.
      depths.set(item, 0);
      const [next, levels] = stepFrom(item);
      way.push([item, levels]);
      item = next;
    }
    let depth = (item && depths.get(item)) ?? 0;
    for (const [passed, levels] of way.toReversed()) depths.set(passed, (depth += levels));
    return depth > DEEPEST_TYPE;
  });
}

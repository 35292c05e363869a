import { fieldOf, type Entity, type Row } from './entity';
import type { Transaction } from './transaction';

function count(tx: Transaction, entity: Entity, row: Row | undefined, step: 1 | -1): void {
  const place = row && entity.countedIn?.(row);
  const holder = place && tx.get(place.entity, place.id);
  if (!holder) return;
  tx.put(place.entity, { ...holder, [place.field]: Number(fieldOf(holder, place.field)) + step });
}

/** Brings the counts that entities name in `countedIn` into line with what a mutation has done. */
export function keepCounts(tx: Transaction): void {
  for (const { entity, before, after } of tx.changes()) {
    const [from, to] = [before, after].map((row) => row && entity.countedIn?.(row)?.id);
    if (from === to) continue;
    count(tx, entity, before, -1);
    count(tx, entity, after, 1);
  }
}

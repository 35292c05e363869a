import { fieldOf, type Entity, type Row } from './entity';
import type { Transaction } from './transaction';

/** Closer than this, neighbours are numbered afresh before their midpoints can tie. */
const LEAST_GAP = 0.02;

/** The number that puts a row before one of some others, which are in order, or else after them all. */
export function placeBefore<R extends Row>(
  tx: Transaction,
  entity: Entity<R>,
  field: keyof R & string,
  others: readonly R[],
  beforeId: string | undefined,
  step: number,
): number {
  const numbers = others.map((other) => Number(fieldOf(other, field)));
  const place = others.findIndex((other) => other.id === beforeId);
  const [previous, next] = [numbers[place - 1], numbers[place]];
  if (next === undefined) return (numbers.at(-1) ?? 0) + step;
  if (previous === undefined) return next - step;
  if (next - previous >= LEAST_GAP) return (previous + next) / 2;
  others.forEach((other, index) => tx.put(entity, { ...other, [field]: index * step }));
  return (place - 0.5) * step;
}

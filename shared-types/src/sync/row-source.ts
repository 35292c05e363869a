import { fieldOf, type Entity, type Row } from './entity';

type Scalar = string | number | boolean | null;

export type Condition = Scalar | { not: Scalar } | { oneOf: readonly string[] };

/** Equality on each field; on a list field, "contains". `field.key` looks into a record. */
export type Where<R extends Row> = { [Field in keyof R]?: Condition };

function valueAt(row: Row, path: string): unknown {
  const value = fieldOf(row, path);
  if (value !== undefined || !path.includes('.')) return value;
  const [field = '', key = ''] = path.split('.');
  return (fieldOf(row, field) as Record<string, unknown> | undefined)?.[key] ?? null;
}

export interface Order {
  /** A numeric field. Ties fall back to the id. */
  by: string;
  descending?: boolean;
  /** Start at this value, inclusive. */
  from?: number;
}

export interface Query<R extends Row = Row> {
  where: Where<R>;
  order?: Order;
  limit?: number;
}

/**
 * Reads are synchronous so that a browser can rebase inside one frame. A source that lacks
 * what is asked for answers "nothing" and notes the miss for its owner.
 */
export interface RowSource {
  get<R extends Row>(entity: Entity<R>, id: string): R | undefined;
  list<R extends Row>(entity: Entity<R>, query: Query<R>): readonly R[];
}

function meets(value: unknown, condition: Condition | undefined): boolean {
  if (typeof condition === 'object' && condition !== null) {
    if ('not' in condition) return !meets(value, condition.not);
    return condition.oneOf.some((one) => meets(value, one));
  }
  return Array.isArray(value) ? value.includes(condition) : value === condition;
}

export function matches<R extends Row>(row: R, { where, order }: Query<R>): boolean {
  for (const field in where) {
    if (!meets(valueAt(row, field), where[field])) return false;
  }
  if (order?.from === undefined) return true;
  const position = Number(fieldOf(row, order.by));
  return order.descending ? position <= order.from : position >= order.from;
}

export function compareText(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

export function comparing({ by, descending }: Order): (a: Row, b: Row) => number {
  const direction = descending ? -1 : 1;
  return (a, b) =>
    direction * (Number(fieldOf(a, by)) - Number(fieldOf(b, by)) || compareText(a.id, b.id));
}

/** Oldest first. */
export function compareByAge(a: Row, b: Row): number {
  return compareText(a.created_at, b.created_at) || compareText(a.id, b.id);
}

import { Refusal } from '../refusal';
import { fieldOf, type Entity, type Row } from './entity';
import type { Layer } from './layer';
import type { MutationCall } from './mutation';
import { isSameValue } from './transaction';

type Fields = Record<string, unknown>;

export function changedSince(): Refusal {
  return new Refusal('conflict', 'Someone has changed this since, so it was left as it is.');
}

function isAsExpected(row: Row, expected: Fields, field: string): boolean {
  return expected[field] === undefined || isSameValue(fieldOf(row, field), expected[field]);
}

/** Refuses unless every expected value still stands. */
export function demandExpected(row: Row, expected: Fields = {}): void {
  if (!Object.keys(expected).every((field) => isAsExpected(row, expected, field))) {
    throw changedSince();
  }
}

/** The part of a patch whose fields still hold their expected values (rule U1). */
export function unlessChanged<Patch extends Fields>(
  row: Row,
  patch: Patch,
  expected: Fields = {},
): Partial<Patch> {
  const fields = Object.entries(patch);
  const kept = fields.filter(([field]) => isAsExpected(row, expected, field));
  if (kept.length === 0 && fields.length > 0) throw changedSince();
  return Object.fromEntries(kept) as Partial<Patch>;
}

export function pickFields(row: Row, fields: readonly string[]): Fields {
  return Object.fromEntries(fields.map((field) => [field, fieldOf(row, field)]));
}

/** The `patch` and `expected` that put back those of `fields` that a mutation changed. */
export function reversal(
  before: Row,
  after: Row,
  fields: readonly string[],
): { patch: Fields; expected: Fields } {
  const changed = fields.filter(
    (field) => !isSameValue(fieldOf(before, field), fieldOf(after, field)),
  );
  return { patch: pickFields(before, changed), expected: pickFields(after, changed) };
}

/** The `undo` of a mutation named `{entity}.update` that takes `{id, patch, expected}`. */
export function undoUpdate<R extends Row>(
  entity: Entity<R>,
): (done: Layer, args: { id: string; patch: Fields }) => MutationCall[] {
  return (done, { id, patch }) => {
    const { before, after } = done.changeOf(entity, id) ?? {};
    if (!before || !after) return [];
    const args = { id, ...reversal(before, after, Object.keys(patch)) };
    return [{ name: `${entity.name}.update`, args }];
  };
}

import {
  chunkOf,
  fieldOf,
  isSameValue,
  type LogEntry,
  type Row,
  type RowChange,
  type SetRule,
} from '@slipway/shared-types';

function previousValues(before: Row, after: Row): Partial<Row> {
  const changed = Object.entries(before).filter(
    ([field, value]) => !isSameValue(value, fieldOf(after, field)),
  );
  return Object.fromEntries(changed);
}

export function logEntryOf(
  { entity, id, before, after }: RowChange,
  set: SetRule,
  stamp: Pick<LogEntry, 'seq' | 'mutation' | 'actor_id'>,
): LogEntry {
  const entry: LogEntry = {
    ...stamp,
    entity: entity.name,
    id,
    data: after ?? null,
    previous: before && after ? previousValues(before, after) : (before ?? null),
    before: before ? entity.audiences(before) : [],
    after: after ? entity.audiences(after) : [],
  };
  if (after) entry.chunk = chunkOf(set, after);
  if (before) entry.left = chunkOf(set, before);
  const row = after ?? before;
  if (row && entity.grantsTo) entry.grants_to = entity.grantsTo(row);
  return entry;
}

/** The row as it was before an entry. */
export function rowBefore({ data, previous }: LogEntry): Row | undefined {
  return previous ? ({ ...data, ...previous } as Row) : undefined;
}

import {
  differingValues,
  IssueProperty,
  kindOf,
  PropertyOption,
  type ActivityEntry,
  type Issue,
  type Transaction,
} from '@slipway/shared-types';

/** An option is also named in words, which outlive it. A member or an issue is only an id. */
function sideOf(
  tx: Transaction,
  property: IssueProperty,
  value: string | undefined,
): { text: string | null; id: string | null } {
  const kind = kindOf(property);
  if (value === undefined) return { text: null, id: null };
  if (kind === 'USER' || kind === 'ISSUE') return { text: null, id: value };
  if (kind !== 'OPTION') return { text: value, id: null };
  const option = tx.get(PropertyOption, value) ?? tx.changeOf(PropertyOption, value)?.before;
  return { text: option?.name ?? null, id: value };
}

export function propertyEntries(tx: Transaction, before: Issue, after: Issue): ActivityEntry[] {
  if (before.property_values === after.property_values) return [];
  const changed = differingValues(after.property_values, before.property_values);
  return Object.entries(changed).flatMap(([propertyId, has]) => {
    const property = tx.get(IssueProperty, propertyId);
    if (!property) return [];
    const had = before.property_values[propertyId] ?? [];
    const entry = (from: string | undefined, to: string | undefined): ActivityEntry => {
      const [old, next] = [sideOf(tx, property, from), sideOf(tx, property, to)];
      return {
        field: 'property',
        verb: from === undefined ? 'created' : to === undefined ? 'deleted' : 'updated',
        property: propertyId,
        comment: property.display_name,
        old_value: old.text,
        old_identifier: old.id,
        new_value: next.text,
        new_identifier: next.id,
      };
    };
    const gone = had.filter((value) => !has.includes(value));
    const come = has.filter((value) => !had.includes(value));
    if (gone.length === 1 && come.length === 1) return entry(gone[0], come[0]);
    return [
      ...gone.map((value) => entry(value, undefined)),
      ...come.map((value) => entry(undefined, value)),
    ];
  });
}

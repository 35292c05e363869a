/** Those exports of a module that have a method, by their `name`. */
export function exportedByName<Named extends { name: string }>(
  exported: object,
  method: keyof Named,
): ReadonlyMap<string, Named> {
  const values: unknown[] = Object.values(exported);
  const named = values.filter(
    (value): value is Named => typeof value === 'object' && value !== null && method in value,
  );
  return new Map(named.map((item) => [item.name, item]));
}

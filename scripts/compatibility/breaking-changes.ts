import type { Contract, Schema } from './contract';

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];
const RULES = ['format', 'pattern', 'multipleOf'];

function asSchema(schema: Schema | boolean | undefined): Schema {
  return typeof schema === 'object' ? schema : {};
}

function valuesOf(schema: Schema): unknown[] | undefined {
  return 'const' in schema ? [schema.const] : schema.enum;
}

/** The alternatives that a schema allows, each of one type at most. */
function formsOf(schema: Schema, root: Schema): Schema[] {
  const { $ref, anyOf, oneOf, allOf, type } = schema;
  if ($ref) return formsOf(root.$defs?.[$ref.replace('#/$defs/', '')] ?? root, root);
  const choices = anyOf ?? oneOf;
  if (choices) return choices.flatMap((choice) => formsOf(choice, root));
  if (Array.isArray(type)) return type.map((one) => ({ ...schema, type: one }));
  if (!allOf) return [schema];
  const merge = (all: Schema, part: Schema): Schema => ({
    ...all,
    ...part,
    properties: { ...all.properties, ...part.properties },
    required: [...(all.required ?? []), ...(part.required ?? [])],
  });
  return allOf.reduce<Schema[]>(
    (forms, part) => forms.flatMap((all) => formsOf(part, root).map((form) => merge(all, form))),
    [{ ...schema, allOf: undefined }],
  );
}

function covers(wide: Schema, narrow: Schema): boolean {
  return (
    !wide.type || wide.type === narrow.type || `${wide.type} ${narrow.type}` === 'number integer'
  );
}

function fewest(lists: string[][]): string[] | undefined {
  return lists.toSorted((a, b) => a.length - b.length)[0];
}

/** Two releases' schemas for one thing. Input must take all that it took; output must give all that it gave. */
class Comparison {
  private readonly open: [Schema, Schema][] = [];

  constructor(
    private readonly isInput: boolean,
    private readonly oldRoot: Schema,
    private readonly newRoot: Schema,
  ) {}

  faults(before: Schema, now: Schema, at: string): string[] {
    // A schema that holds itself comes round to the same pair.
    if (this.open.some(([one, other]) => one === before && other === now)) return [];
    this.open.push([before, now]);
    const oldForms = formsOf(before, this.oldRoot);
    const newForms = formsOf(now, this.newRoot);
    const faults = oldForms.flatMap((old) => {
      const heirs = newForms.filter((form) =>
        this.isInput ? covers(form, old) : covers(old, form),
      );
      const lost = this.isInput ? [`${at} no longer takes ${old.type ?? 'any value'}`] : [];
      return fewest(heirs.map((heir) => this.faultsOfForm(old, heir, newForms, at))) ?? lost;
    });
    const strange = newForms.filter((form) => !oldForms.some((old) => covers(old, form)));
    if (!this.isInput)
      faults.push(...strange.map(({ type }) => `${at} may now be ${type ?? 'anything'}`));
    this.open.pop();
    return faults;
  }

  private faultsOfForm(before: Schema, now: Schema, newForms: Schema[], at: string): string[] {
    const faults = this.isInput ? tightenings(before, now, newForms, at) : [];
    const isRequired = ({ required = [] }: Schema, name: string): boolean =>
      required.includes(name);
    for (const [name, field] of Object.entries(before.properties ?? {})) {
      const heir = now.properties?.[name];
      if (!heir) faults.push(`${at}.${name} is gone`);
      else faults.push(...this.faults(field, heir, `${at}.${name}`));
      if (heir && !this.isInput && isRequired(before, name) && !isRequired(now, name)) {
        faults.push(`${at}.${name} may now be absent`);
      }
    }
    const inside = (old: Schema['items'], heir: Schema['items'], step: string): void => {
      if (old) faults.push(...this.faults(asSchema(old), asSchema(heir), at + step));
    };
    inside(before.items, now.items, '[]');
    inside(before.additionalProperties, now.additionalProperties, '.*');
    if (this.isInput) inside(before.propertyNames, now.propertyNames, '’s keys');
    before.prefixItems?.forEach((item, index) =>
      inside(item, now.prefixItems?.[index], `[${index}]`),
    );
    return faults;
  }
}

/** What one level of an input refuses now and took before. */
function tightenings(before: Schema, now: Schema, newForms: Schema[], at: string): string[] {
  const isTighter = (keyword: string, sign: number): boolean =>
    keyword in now && !(sign * Number(now[keyword]) <= sign * Number(before[keyword]));
  const narrowed = [
    ...LOWER_BOUNDS.filter((keyword) => isTighter(keyword, 1)),
    ...UPPER_BOUNDS.filter((keyword) => isTighter(keyword, -1)),
    ...RULES.filter((keyword) => keyword in now && now[keyword] !== before[keyword]),
  ];
  const faults = narrowed.map((keyword) => `${at} has the new ${keyword} ${String(now[keyword])}`);
  const needed = (now.required ?? []).filter((name) => !before.required?.includes(name));
  faults.push(...needed.map((name) => `${at}.${name} is now required`));
  if (now.additionalProperties === false && before.additionalProperties !== false) {
    faults.push(`${at} now refuses fields that it does not know`);
  }
  if (!valuesOf(now)) return faults;
  const taken = newForms.flatMap((form) => valuesOf(form) ?? []);
  const lost = valuesOf(before)?.filter((value) => !taken.includes(value));
  if (!lost) return [...faults, `${at} now takes only listed values`];
  return [...faults, ...lost.map((value) => `${at} no longer takes ${JSON.stringify(value)}`)];
}

/** A sentence for each change that would break a client of `before`. Additions break none. */
export function breakingChanges(before: Contract, now: Contract): string[] {
  return Object.entries(before).flatMap(([name, old]) => {
    const call = now[name];
    if (!call) return [`${name} is gone`];
    const faults = old.is_public && !call.is_public ? ['it now needs a sign-in'] : [];
    for (const side of ['takes', 'gives'] as const) {
      for (const [part, schema] of Object.entries(old[side])) {
        const heir = call[side][part];
        if (!heir) faults.push(`${part} is gone`);
        else
          faults.push(...new Comparison(side === 'takes', schema, heir).faults(schema, heir, part));
      }
    }
    for (const [part, { required = [] }] of Object.entries(call.takes)) {
      if (!old.takes[part]) faults.push(...required.map((key) => `${part}.${key} is now required`));
    }
    return faults.map((fault) => `${name}: ${fault}`);
  });
}

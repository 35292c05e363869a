import type { Entity, SetRule } from '../sync/entity';
import type { Mutation } from '../sync/mutation';
import * as definitions from './definitions';

const exported: unknown[] = Object.values(definitions);

function hasMethod(value: unknown, method: string): boolean {
  return typeof value === 'object' && value !== null && method in value;
}

function byName<Named extends { name: string }>(items: Named[]): ReadonlyMap<string, Named> {
  return new Map(items.map((item) => [item.name, item]));
}

/** Every entity that `definitions.ts` exports. */
export const entities = byName(
  exported.filter((value): value is Entity => hasMethod(value, 'audiences')),
);

/** Every mutation that `definitions.ts` exports: the ones that clients may send. */
export const mutations = byName(
  exported.filter((value): value is Mutation => hasMethod(value, 'policy')),
);

const setRules = new Map([...entities.values()].map(({ set }) => [set?.kind, set]));

export function ruleOfSet(set: string): SetRule | undefined {
  return setRules.get(set.split(':')[0]) ?? undefined;
}

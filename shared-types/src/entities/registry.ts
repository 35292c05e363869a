import type { Entity, SetRule } from '../sync/entity';
import * as exported from './entity-list';
import { exportedByName } from './exported-by-name';

/** Every entity that `entity-list.ts` exports. */
export const entities = exportedByName<Entity>(exported, 'audiences');

const setRules = new Map([...entities.values()].map(({ set }) => [set?.kind, set]));

export function ruleOfSet(set: string): SetRule | undefined {
  return setRules.get(set.split(':')[0]) ?? undefined;
}

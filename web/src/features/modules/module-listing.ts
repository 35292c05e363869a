import type { Module } from '@slipway/shared-types';
import type { ModuleCounts, ModuleSearch } from './module-search';
import type { ModuleActions } from './use-module-actions';
import type { Choose } from './use-module-search';

/** All that the layouts share. */
export interface ModuleListing {
  /** Those that are shown, in order. */
  modules: readonly Module[];
  /** Undefined while the project's issues are arriving. */
  counts: ModuleCounts | undefined;
  /** Undefined for someone who may only look. */
  actions: ModuleActions | undefined;
  canReorder: boolean;
  move(id: string, to: Parameters<ModuleActions['move']>[1]): void;
  search: ModuleSearch;
  choose: Choose;
}

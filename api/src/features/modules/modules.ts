import { Module, ModuleLink, Trash } from '@slipway/shared-types';
import { defineTable } from '../../core/database/tables';
import type { Feature } from '../../core/feature';
import { onChange } from '../../core/pipeline/server-transaction';
import { moduleLinkRoutes } from './module-link-routes';
import { moduleRoutes } from './module-routes';

/** A deleted module's links go once it can no longer come back. */
const purgeWithModule = onChange(Trash, (tx, { before, after }) => {
  if (after || before?.entity !== Module.name || tx.get(Module, before.id)) return;
  const where = { project_id: before.project_id, module_id: before.id };
  for (const link of tx.list(ModuleLink, { where })) tx.remove(ModuleLink, link.id);
});

export const modules: Feature = {
  name: 'Modules',
  tables: [
    defineTable(Module, { indexes: [[{ workspace_id: 1, project_id: 1 }]] }),
    defineTable(ModuleLink, { indexes: [[{ workspace_id: 1, project_id: 1, module_id: 1 }]] }),
  ],
  effects: [purgeWithModule],
  routes: [...moduleRoutes, ...moduleLinkRoutes],
};

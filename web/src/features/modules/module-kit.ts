import { archiveModule, deleteModule, Module, Signal } from '@slipway/shared-types';
import { linkOptions } from '@tanstack/react-router';
import { Boxes } from 'lucide-react';
import type { PlanKit } from '../planning/plan-kit';

export const MODULES: PlanKit<Module> = {
  kind: 'module',
  entity: Module,
  icon: Boxes,
  mutations: { archive: archiveModule, remove: deleteModule },
  requests: new Signal(),
  link: (slug, { id, project_id }) =>
    linkOptions({
      to: '/$slug/projects/$projectId/modules/$moduleId',
      params: { slug, projectId: project_id, moduleId: id },
    }),
  listLink: (slug, projectId, isArchived) =>
    linkOptions({
      to: '/$slug/projects/$projectId/modules',
      params: { slug, projectId },
      search: { tab: isArchived ? 'archived' : undefined },
    }),
};

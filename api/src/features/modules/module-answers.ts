import {
  compareByAge,
  ModuleLink,
  moduleLinkSchema,
  moduleSchema,
  planCountsSchema,
  planFiguresSchema,
  Project,
  type Module,
} from '@slipway/shared-types';
import { z } from 'zod';
import type { WorkspaceScope } from '../../core/http/scopes';
import { figuresOf } from '../planning/plan-history';

export const moduleSummarySchema = moduleSchema.extend({
  ...planCountsSchema.shape,
  link_module: z.array(moduleLinkSchema),
});

export const moduleDetailSchema = moduleSummarySchema.extend(planFiguresSchema.shape);

/** Its days run from its start date to its due date, so it has none without both. */
export async function detailOf(
  { services, reader }: WorkspaceScope,
  module: Module,
  withDays = true,
): Promise<z.infer<typeof moduleDetailSchema>> {
  const { id, workspace_id, project_id } = module;
  const [{ timezone }, links] = await Promise.all([
    reader.read(Project, project_id),
    reader.list(ModuleLink, { project_id, module_id: id }),
  ]);
  const figures = await figuresOf(services, {
    id,
    workspace_id,
    project_id,
    time_zone: timezone,
    start: withDays ? module.start_date : null,
    end: module.target_date,
    until: services.now().toISOString(),
  });
  return { ...module, ...figures, link_module: links.toSorted(compareByAge) };
}

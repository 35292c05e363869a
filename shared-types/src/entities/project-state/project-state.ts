import { z } from 'zod';
import { audience } from '../../access/audiences';
import { color, name, optionalName, sortOrder, summary } from '../../fields';
import { defineEntity, inReferenceSet, rowSchema } from '../../sync/entity';
import { compareText } from '../../sync/row-source';

export const projectStateGroup = z.enum([
  'draft',
  'planning',
  'execution',
  'monitoring',
  'completed',
  'cancelled',
]);
export type ProjectStateGroup = z.infer<typeof projectStateGroup>;

export const PROJECT_STATE_GROUPS: Record<ProjectStateGroup, { name: string; color: string }> = {
  draft: { name: 'Draft', color: '#8b959e' },
  planning: { name: 'Planning', color: '#3b82f6' },
  execution: { name: 'Execution', color: '#f59e0b' },
  monitoring: { name: 'Monitoring', color: '#8b5cf6' },
  completed: { name: 'Completed', color: '#16a34a' },
  cancelled: { name: 'Cancelled', color: '#ef4444' },
};

export const PROJECT_STATE_STEP = 10_000;

export const projectStateFields = {
  name,
  group: projectStateGroup,
  color,
  description: summary,
  sequence: sortOrder,
  default: z.boolean(),
  external_source: optionalName.nullable(),
  external_id: optionalName.nullable(),
};

export const projectStateSchema = rowSchema(projectStateFields);

/** A step in the life of a whole project. The workspace has one list of them. */
export type ProjectState = z.infer<typeof projectStateSchema>;

export const ProjectState = defineEntity<ProjectState>({
  name: 'project_state',
  noun: 'Project state',
  schema: projectStateSchema,
  set: inReferenceSet,
  audiences: () => [audience.workspace],
});

export function compareProjectStates(a: ProjectState, b: ProjectState): number {
  const { options } = projectStateGroup;
  const byGroup = options.indexOf(a.group) - options.indexOf(b.group);
  return byGroup || a.sequence - b.sequence || compareText(a.id, b.id);
}

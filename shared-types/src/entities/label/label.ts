import type { z } from 'zod';
import { audience } from '../../access/audiences';
import { color, id, name, sortOrder } from '../../fields';
import { defineEntity, inReferenceSet, rowSchema } from '../../sync/entity';

export const labelFields = { name, color, sort_order: sortOrder, parent: id.nullable() };

export const labelSchema = rowSchema({ project_id: id, ...labelFields });

export type Label = z.infer<typeof labelSchema>;

export const Label = defineEntity<Label>({
  name: 'label',
  noun: 'Label',
  schema: labelSchema,
  set: inReferenceSet,
  audiences: (label) => [audience.project(label.project_id)],
});

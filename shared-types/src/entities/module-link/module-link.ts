import type { z } from 'zod';
import { audience } from '../../access/audiences';
import { id } from '../../fields';
import { defineEntity, inReferenceSet, rowSchema } from '../../sync/entity';
import { issueLinkFields } from '../issue-link/issue-link';

export const moduleLinkSchema = rowSchema({ project_id: id, module_id: id, ...issueLinkFields });

export type ModuleLink = z.infer<typeof moduleLinkSchema>;

export const ModuleLink = defineEntity<ModuleLink>({
  name: 'module_link',
  noun: 'Link',
  schema: moduleLinkSchema,
  set: inReferenceSet,
  audiences: (link) => [audience.project(link.project_id)],
});

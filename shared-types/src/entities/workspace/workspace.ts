import { z } from 'zod';
import { audience } from '../../access/audiences';
import { name } from '../../fields';
import { defineEntity, inReferenceSet, rowSchema } from '../../sync/entity';
import { RESERVED_SLUGS } from './reserved-slugs';

export const workspaceSlug = z
  .string()
  .trim()
  .toLowerCase()
  .max(48, 'can be at most 48 characters')
  .regex(/^[a-z0-9][a-z0-9_-]*$/, 'can hold only letters, digits, - and _')
  .refine((slug) => !RESERVED_SLUGS.has(slug), 'is reserved; choose another');

export const organizationSize = z.enum([
  'Just myself',
  '2-10',
  '11-50',
  '51-200',
  '201-500',
  '500+',
]);

export const workspaceFeatures = z.strictObject({
  is_project_grouping_enabled: z.boolean().describe('Whether projects have lifecycle states'),
});

export const workspaceSchema = rowSchema({
  name,
  slug: workspaceSlug,
  organization_size: organizationSize.nullable(),
  /** A path on this server. */
  logo_url: z.string().nullish(),
  ...workspaceFeatures.shape,
});

export type Workspace = z.infer<typeof workspaceSchema>;

export const Workspace = defineEntity<Workspace>({
  name: 'workspace',
  noun: 'Workspace',
  schema: workspaceSchema,
  set: inReferenceSet,
  audiences: () => [audience.workspace],
});

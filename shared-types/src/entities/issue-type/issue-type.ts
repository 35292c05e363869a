import { z } from 'zod';
import { audience } from '../../access/audiences';
import { id, name, summary } from '../../fields';
import { defineEntity, inReferenceSet, rowSchema } from '../../sync/entity';
import { compareByAge, type RowSource } from '../../sync/row-source';
import { logoProps } from '../project/project-look';

export const issueTypeFields = {
  name,
  description: summary,
  logo_props: logoProps.nullable().describe('Its icon'),
  is_active: z.boolean().describe('An inactive type stays on its issues, but is not offered'),
  is_default: z.boolean(),
  level: z.int().min(0).max(100).describe('Types are listed by this, then by age'),
};

export const issueTypeSchema = rowSchema({ project_id: id, ...issueTypeFields });

export type IssueType = z.infer<typeof issueTypeSchema>;

export const IssueType = defineEntity<IssueType>({
  name: 'issue_type',
  noun: 'Issue type',
  schema: issueTypeSchema,
  set: inReferenceSet,
  audiences: (type) => [audience.project(type.project_id)],
});

export function compareTypes(a: IssueType, b: IssueType): number {
  return a.level - b.level || compareByAge(a, b);
}

/** Null until the project has enabled types. */
export function defaultTypeId(rows: RowSource, project_id: string): string | null {
  return (
    rows.list(IssueType, { where: { project_id } }).find((type) => type.is_default)?.id ?? null
  );
}

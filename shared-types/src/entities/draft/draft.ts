import type { z } from 'zod';
import { audience } from '../../access/audiences';
import { id, optionalName, htmlUpTo } from '../../fields';
import { LIMITS } from '../../limits';
import { defineEntity } from '../../sync/entity';
import { ISSUES, issueSchema } from '../issue/issue';

/** A draft has one author, so its text is a plain field and not a shared document. */
export const draftText = { name: optionalName, description_html: htmlUpTo(LIMITS.draftBytes) };

/** The template whose sub-issues it will get. */
export const draftTemplate = { template_id: id.nullable().optional() };

export const draftSchema = issueSchema.extend({ ...draftText, ...draftTemplate });

/**
 * An issue that only its author sees. It has an issue's fields, so every layout can show it, but
 * is kept apart from the issues, so no list or count of them has to leave it out.
 */
export type Draft = z.infer<typeof draftSchema>;

export const Draft = defineEntity<Draft>({
  name: 'draft',
  noun: 'Draft',
  schema: draftSchema,
  set: ISSUES,
  audiences: (draft) => [audience.projectUser(draft.project_id, draft.created_by)],
});

import { z } from 'zod';
import { issueSchema, priority } from './entities/issue/issue';
import { labelSchema } from './entities/label/label';
import { memberSchema } from './entities/member/member';
import { pageSchema } from './entities/page/page';
import { projectSchema } from './entities/project/project';
import { viewPropsSchema } from './entities/publication/publication';
import { stateSchema } from './entities/state/state';
import { email, name, optionalName } from './fields';
import { LIMITS } from './limits';
import { displayFiltersSchema, displayPropertiesSchema } from './views/display';

// All that visitors get. Each answer is parsed by one of these, which drops every other field.

export const PUBLIC_PATH = '/api/public/anchor';

export const anchorSchema = z.string().regex(/^[\da-f]{32}$/);

export const publicIssueSchema = issueSchema.pick({
  id: true,
  sequence_id: true,
  name: true,
  state_id: true,
  priority: true,
  assignee_ids: true,
  label_ids: true,
  start_date: true,
  target_date: true,
  sort_order: true,
  created_at: true,
  updated_at: true,
  completed_at: true,
});
export type PublicIssue = z.infer<typeof publicIssueSchema>;

/** A project's board or a view. It has only the labels and people that its issues have. */
export const publicBoardSchema = z.object({
  kind: z.enum(['project', 'view']),
  name: z.string(),
  project: projectSchema.pick({ name: true, identifier: true, logo_props: true }),
  view_props: viewPropsSchema,
  display_filters: displayFiltersSchema,
  display_properties: displayPropertiesSchema,
  states: z.array(
    stateSchema.pick({ id: true, name: true, color: true, group: true, sequence: true }),
  ),
  labels: z.array(labelSchema.pick({ id: true, name: true, color: true })),
  members: z.array(memberSchema.pick({ id: true, display_name: true })),
});
export type PublicBoard = z.infer<typeof publicBoardSchema>;

export const publicPageSchema = pageSchema
  .pick({ name: true, logo_props: true, updated_at: true })
  .extend({ kind: z.literal('page') });
export type PublicPage = z.infer<typeof publicPageSchema>;

export const publicFormSchema = z.object({
  project: projectSchema.pick({ name: true, logo_props: true }),
});
export type PublicForm = z.infer<typeof publicFormSchema>;

const formText = z
  .string()
  .max(LIMITS.formText, `can be at most ${LIMITS.formText} characters`)
  .refine(
    (text) => text.split(/[\n<]/).length <= LIMITS.formLines,
    `can have at most ${LIMITS.formLines} lines`,
  );

/** What a visitor sends through an intake form. */
export const intakeFormSchema = z.strictObject({
  name,
  description: formText.optional().describe('Plain text'),
  description_html: formText.optional().describe('Only its words are kept'),
  priority: priority.optional(),
  requester_name: optionalName.optional(),
  email: email.optional(),
  website: z.string().optional().describe('A trap for bots: leave it out'),
});

/** `published` is the board or page itself, under the anchor as its id. */
export type PublicChange =
  | { entity: 'issue'; op: 'put'; id: string; data: PublicIssue }
  | { entity: 'published'; op: 'put'; id: string; data: PublicBoard | PublicPage }
  | { entity: 'issue' | 'published'; op: 'remove'; id: string };

/** Its positions are the publication's own, and say nothing of the workspace's log. */
export interface PublicFrame {
  from: number;
  to: number;
  changes: PublicChange[];
}

export interface PublicSubscription {
  seq: number;
  epoch: string;
  audiences: [];
}

import { z } from 'zod';
import { audience } from '../../access/audiences';
import { id, idList, instant, name, htmlUpTo } from '../../fields';
import { LIMITS } from '../../limits';
import { defineEntity, rowSchema, type SetRule } from '../../sync/entity';
import { setName } from '../../sync/sets';
import { priority } from '../issue/issue';

export const PENDING = -2;
export const DECLINED = -1;
export const SNOOZED = 0;
export const ACCEPTED = 1;
export const DUPLICATE = 2;

export const intakeStatus = z
  .literal([PENDING, DECLINED, SNOOZED, ACCEPTED, DUPLICATE])
  .describe('-2 is pending, -1 declined, 0 snoozed, 1 accepted and 2 a duplicate');
export type IntakeStatus = z.infer<typeof intakeStatus>;

export const OPEN_STATUSES: readonly IntakeStatus[] = [PENDING, SNOOZED];
export const CLOSED_STATUSES: readonly IntakeStatus[] = [ACCEPTED, DECLINED, DUPLICATE];

/** What the issue is made from. The text has a comment's limits, as it is cleaned in the same way. */
export const requestFields = {
  name,
  description_html: htmlUpTo(LIMITS.commentBytes).refine(
    (html) => html.split('<').length - 1 <= LIMITS.commentTags,
    `can hold at most ${LIMITS.commentTags} HTML tags; put long output in a code block`,
  ),
  priority,
  label_ids: idList,
  assignee_ids: idList,
};

export const intakeRequestSchema = rowSchema({
  project_id: id,
  /** Counts the project's requests; 0 until the server has given one. */
  sequence_id: z.int(),
  ...requestFields,
  status: intakeStatus,
  snoozed_till: instant.nullable(),
  duplicate_to: id.nullable(),
  /** The issue that it has become. */
  issue_id: id.nullable(),
  source: z.enum(['IN_APP', 'FORM']),
  /** As given in the form, and unchecked. */
  requester_name: z.string(),
  requester_email: z.string(),
});

/** It is no issue until it is accepted, so no list or count of issues has to leave it out. */
export type IntakeRequest = z.infer<typeof intakeRequestSchema>;

const INTAKE: SetRule = { kind: 'intake', by: ['project_id'], chunkedBy: 'sequence_id' };

export const IntakeRequest = defineEntity<IntakeRequest>({
  name: 'intake_request',
  noun: 'Request',
  schema: intakeRequestSchema,
  set: INTAKE,
  audiences: ({ project_id, created_by }) => [
    audience.projectStaff(project_id),
    audience.projectUser(project_id, created_by),
  ],
});

export function intakeSet(projectId: string): string {
  return setName(INTAKE, projectId);
}

export const BLANK_REQUEST = {
  sequence_id: 0,
  description_html: '',
  priority: 'none',
  label_ids: [],
  assignee_ids: [],
  status: PENDING,
  snoozed_till: null,
  duplicate_to: null,
  issue_id: null,
  source: 'IN_APP',
  requester_name: '',
  requester_email: '',
} satisfies Partial<IntakeRequest>;

/** A request whose snooze has ended is pending again. */
export function statusOfRequest(
  { status, snoozed_till }: IntakeRequest,
  now: string,
): IntakeStatus {
  return status === SNOOZED && (snoozed_till ?? '') <= now ? PENDING : status;
}

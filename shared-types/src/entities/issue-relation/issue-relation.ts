import { z } from 'zod';
import { audience } from '../../access/audiences';
import { id } from '../../fields';
import { derivedId } from '../../ids';
import { defineEntity, rowSchema } from '../../sync/entity';

export const relationType = z.enum([
  'blocked_by',
  'blocking',
  'relates_to',
  'duplicate',
  'start_before',
  'start_after',
  'finish_before',
  'finish_after',
]);
export type RelationType = z.infer<typeof relationType>;

/** A relation is stored once, as one of these. Its other end sees the opposite. */
const storedType = relationType.exclude(['blocked_by', 'start_after', 'finish_after']);

/** `name` heads a list of issues; `verb` stands between two. */
export const RELATION_TYPES: Record<
  RelationType,
  { name: string; verb: string; opposite: RelationType }
> = {
  blocked_by: { name: 'Blocked by', verb: 'is blocked by', opposite: 'blocking' },
  blocking: { name: 'Blocking', verb: 'blocks', opposite: 'blocked_by' },
  relates_to: { name: 'Relates to', verb: 'relates to', opposite: 'relates_to' },
  duplicate: { name: 'Duplicate of', verb: 'duplicates', opposite: 'duplicate' },
  start_before: { name: 'Starts before', verb: 'starts before', opposite: 'start_after' },
  start_after: { name: 'Starts after', verb: 'starts after', opposite: 'start_before' },
  finish_before: { name: 'Finishes before', verb: 'finishes before', opposite: 'finish_after' },
  finish_after: { name: 'Finishes after', verb: 'finishes after', opposite: 'finish_before' },
};

export const issueRelationSchema = rowSchema({
  relation_type: storedType,
  issue_id: id,
  project_id: id,
  related_issue_id: id,
  related_project_id: id,
});

/** It stays while an end is in the trash, so whoever shows one leaves out those that lack an issue. */
export type IssueRelation = z.infer<typeof issueRelationSchema>;

export const RELATIONS_SET = 'relations';

export const IssueRelation = defineEntity<IssueRelation>({
  name: 'issue_relation',
  noun: 'Relation',
  schema: issueRelationSchema,
  set: { kind: RELATIONS_SET, by: [] },
  audiences: ({ project_id, related_project_id }) => [
    audience.allOf(audience.project(project_id), audience.project(related_project_id)),
  ],
  lookups: ['issue_id', 'related_issue_id'],
});

/** How "`issueId` `type` `otherId`" is stored. Both directions of one kind have the same id. */
export function storedRelation(
  issueId: string,
  type: RelationType,
  otherId: string,
): Pick<IssueRelation, 'id' | 'relation_type' | 'issue_id' | 'related_issue_id'> {
  const { opposite } = RELATION_TYPES[type];
  const isForward = type === opposite ? issueId < otherId : storedType.safeParse(type).success;
  const relation_type = storedType.parse(isForward ? type : opposite);
  return {
    id: derivedId('relation', relation_type, ...[issueId, otherId].toSorted()),
    relation_type,
    issue_id: isForward ? issueId : otherId,
    related_issue_id: isForward ? otherId : issueId,
  };
}

/** A relation as one of its ends sees it. The ids are the other end's. */
export interface SeenRelation {
  relation_type: RelationType;
  issue_id: string;
  project_id: string;
}

export function relationSeenFrom(relation: IssueRelation, issueId: string): SeenRelation {
  const { relation_type, issue_id, project_id, related_issue_id, related_project_id } = relation;
  return issue_id === issueId
    ? { relation_type, issue_id: related_issue_id, project_id: related_project_id }
    : { relation_type: RELATION_TYPES[relation_type].opposite, issue_id, project_id };
}

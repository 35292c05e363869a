import type { z } from 'zod';
import { audience } from '../../access/audiences';
import { roleSchema } from '../../access/roles';
import { derivedId } from '../../ids';
import { id } from '../../fields';
import { defineEntity, inReferenceSet, rowSchema } from '../../sync/entity';

export const projectMemberSchema = rowSchema({ project_id: id, member_id: id, role: roleSchema });

export type ProjectMember = z.infer<typeof projectMemberSchema>;

export const ProjectMember = defineEntity<ProjectMember>({
  name: 'project_member',
  noun: 'Member',
  schema: projectMemberSchema,
  set: inReferenceSet,
  audiences: (membership) => [audience.project(membership.project_id)],
  grantsTo: (membership) => membership.member_id,
});

/** Derived, so that two people adding the same person make one row. */
export function membershipId(projectId: string, userId: string): string {
  return derivedId('project_member', projectId, userId);
}

import {
  can,
  fields,
  parseOrRefuse,
  relateIssues,
  relationType,
  unrelateIssues,
} from '@slipway/shared-types';
import { z } from 'zod';
import type { Feature } from '../../core/feature';
import { projectRoute, type Writer } from '../../core/http/route';
import type { ProjectScope } from '../../core/http/scopes';
import { issueAnswerSchema, issueOf, presentIssue } from '../issues/issue-answers';
import { relationEffects, relationTable } from './relation-effects';
import { relationsOf } from './relations-of';

const path = '/issues/{issue_id}/issue-relation';

const oneRelation = z.strictObject({ relation_type: relationType, related_issue: fields.id });

async function remove(
  request: ProjectScope & Writer,
  { relation_type, related_issue }: z.infer<typeof oneRelation>,
): Promise<void> {
  const { id: issue_id } = await issueOf(request);
  await request.mutate(unrelateIssues, { issue_id, relation_type, issue_ids: [related_issue] });
}

export const relations: Feature = {
  name: 'Relations',
  tables: [relationTable],
  effects: relationEffects,
  routes: [
    projectRoute({
      method: 'GET',
      path,
      summary: 'List the issues that an issue is related to, by type',
      permission: can.readProject,
      answer: z.record(relationType, z.array(issueAnswerSchema)),
      async handle(request) {
        const { id } = await issueOf(request);
        const related = (await relationsOf(request, [id])).get(id) ?? [];
        return Object.fromEntries(
          relationType.options.map((type) => [
            type,
            related
              .filter((other) => other.relation_type === type)
              .map((other) => presentIssue(request, other.issue)),
          ]),
        );
      },
    }),
    projectRoute({
      method: 'POST',
      path,
      summary: 'Relate an issue to others',
      permission: can.editProjectWork,
      body: z.strictObject({ relation_type: relationType, issues: fields.someIds }),
      answer: z.array(issueAnswerSchema.extend({ relation_type: relationType })),
      status: 201,
      async handle(request) {
        const { relation_type, issues } = request.body;
        const { id } = await issueOf(request);
        await request.mutate(relateIssues, { issue_id: id, relation_type, issue_ids: issues });
        return ((await relationsOf(request, [id])).get(id) ?? [])
          .filter((other) => other.relation_type === relation_type)
          .filter((other) => issues.includes(other.issue.id))
          .map((other) => ({ ...presentIssue(request, other.issue), relation_type }));
      },
    }),
    projectRoute({
      method: 'DELETE',
      path,
      summary: 'Remove the relation that the query or the body names',
      permission: can.editProjectWork,
      query: oneRelation.partial(),
      body: oneRelation.partial(),
      handle: (request) =>
        remove(request, parseOrRefuse(oneRelation, { ...request.query, ...request.body })),
    }),
    projectRoute({
      method: 'POST',
      path: '/issues/{issue_id}/remove-relation',
      summary: 'Remove a relation',
      permission: can.editProjectWork,
      body: oneRelation,
      handle: (request) => remove(request, request.body),
    }),
  ],
};

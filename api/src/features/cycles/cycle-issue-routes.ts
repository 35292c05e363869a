import {
  can,
  fields,
  Issue,
  notFound,
  onCycle,
  updateIssue,
  updateIssues,
} from '@slipway/shared-types';
import { z } from 'zod';
import { projectRoute, type Route } from '../../core/http/route';
import { inThisProject } from '../../core/http/row-routes';
import { answerIssues, issueAnswerSchema } from '../issues/issue-answers';
import { issueListParameters, issueListSchema, listIssues } from '../issues/issue-lists';
import { cycleOf } from './cycle-answers';

const path = '/cycles/{id}/cycle-issues';

export const cycleIssueRoutes: Route[] = [
  projectRoute({
    method: 'GET',
    path,
    summary: 'List the issues that are in a cycle now',
    permission: can.readProject,
    query: issueListParameters,
    answer: issueListSchema,
    async handle(request) {
      const { id, project_id } = await cycleOf(request);
      return listIssues(request, {
        project_ids: [project_id],
        shelf: 'issues',
        filter: { cycle: [id] },
      });
    },
  }),
  projectRoute({
    method: 'POST',
    path,
    summary: 'Put issues in a cycle, taking them out of any other',
    permission: can.editProjectWork,
    body: z.strictObject({ issues: fields.someIds }),
    answer: z.array(issueAnswerSchema),
    status: 201,
    async handle(request) {
      const { id: cycle_id } = await cycleOf(request);
      const { issues } = request.body;
      const edits = issues.map((id) => ({ id, patch: { cycle_id } }));
      await request.mutate(updateIssues, { edits }, inThisProject(request, Issue, issues));
      return answerIssues(request, await request.reader.getMany(Issue, issues));
    },
  }),
  projectRoute({
    method: 'DELETE',
    path: `${path}/{issue_id}`,
    summary: 'Take an issue out of a cycle',
    permission: can.editProjectWork,
    async handle(request) {
      const cycle = await cycleOf(request);
      const id = request.param('issue_id');
      await request.mutate(updateIssue, { id, patch: { cycle_id: null } }, (tx) => {
        onCycle(tx, cycle);
        if (tx.read(Issue, id).cycle_id !== cycle.id) throw notFound(Issue.noun);
      });
    },
  }),
];

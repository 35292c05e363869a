import { can, fields, Issue, State, stateGroup, updateIssues } from '@slipway/shared-types';
import { z } from 'zod';
import type { Feature } from '../../core/feature';
import { projectRoute } from '../../core/http/route';
import type { ProjectScope } from '../../core/http/scopes';
import { issueAnswerSchema, issueOf, presentIssue } from '../issues/issue-answers';

const path = '/issues/{issue_id}/sub-issues';

const answer = z.object({
  sub_issues: z.array(issueAnswerSchema),
  /** The ids of the sub-issues in each group. */
  state_distribution: z.record(stateGroup, z.array(fields.id)),
});

async function familyOf(scope: ProjectScope, { id, project_id }: Issue): Promise<unknown> {
  const { reader } = scope;
  const [children, states] = await Promise.all([
    reader.list(Issue, { project_id, parent_id: id }),
    reader.list(State, { project_id }),
  ]);
  const groupOf = new Map(states.map((state) => [state.id, state.group]));
  const sub_issues = children
    .toSorted((a, b) => a.sequence_id - b.sequence_id)
    .map((issue) => presentIssue(scope, issue));
  const groups = stateGroup.options.map((group) => [
    group,
    sub_issues.filter((issue) => groupOf.get(issue.state_id) === group).map((issue) => issue.id),
  ]);
  return { sub_issues, state_distribution: Object.fromEntries(groups) };
}

export const subIssues: Feature = {
  name: 'Sub-issues',
  routes: [
    projectRoute({
      method: 'GET',
      path,
      summary: 'List an issue’s sub-issues',
      permission: can.readProject,
      answer,
      handle: async (request) => familyOf(request, await issueOf(request)),
    }),
    projectRoute({
      method: 'POST',
      path,
      summary: 'Put issues under this one',
      permission: can.editProjectWork,
      body: z.strictObject({ sub_issue_ids: fields.someIds }),
      answer,
      async handle(request) {
        const parent = await issueOf(request);
        const patch = { parent_id: parent.id };
        const edits = request.body.sub_issue_ids.map((id) => ({ id, patch }));
        await request.mutate(updateIssues, { edits });
        return familyOf(request, parent);
      },
    }),
  ],
};

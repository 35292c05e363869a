import {
  can,
  compareByAge,
  createRule,
  deleteRule,
  fields,
  newRule,
  Rule,
  rulePatch,
  ruleRunSchema,
  ruleSchema,
  updateRule,
  updateWorkflow,
  Workflow,
  workflowPatch,
  workflowSchema,
} from '@slipway/shared-types';
import { z } from 'zod';
import { defineTable } from '../../core/database/tables';
import type { Feature } from '../../core/feature';
import { projectRoute } from '../../core/http/route';
import {
  createRoute,
  deleteRoute,
  listRoute,
  readRoute,
  updateRoute,
} from '../../core/http/row-routes';
import type { ProjectScope } from '../../core/http/scopes';
import type { Services } from '../../core/services';
import { fireRules } from './fire-rules';
import { RuleRun, RuleTrigger } from './rule-rows';
import { runRulesJob } from './run-rules';
import { tidyIdleIssues } from './tidy-idle-issues';

const HOUR_MS = 3_600_000;
const HISTORY_MS = 30 * 24 * HOUR_MS;

const rules = { entity: Rule, schema: ruleSchema, path: '/rules' };
const workflowAnswer = workflowSchema.pick({ is_enabled: true, transitions: true });

async function workflowOf({ reader, projectId }: ProjectScope): Promise<object> {
  const [workflow] = await reader.getMany(Workflow, [projectId]);
  return { is_enabled: workflow?.is_enabled ?? false, transitions: workflow?.transitions ?? [] };
}

async function dropOldRuns({ tables, now }: Services): Promise<void> {
  const oldest = new Date(now().getTime() - HISTORY_MS).toISOString();
  await tables.collection(RuleRun).deleteMany({ created_at: { $lt: oldest } });
}

export const automations: Feature = {
  name: 'Automations and workflows',
  tables: [
    defineTable(RuleTrigger, { indexes: [] }),
    defineTable(RuleRun, {
      indexes: [[{ workspace_id: 1, project_id: 1, created_at: -1 }], [{ origin: 1, issue_id: 1 }]],
    }),
  ],
  effects: [fireRules],
  jobs: [
    runRulesJob,
    { name: 'archive and close idle issues', everyMs: HOUR_MS, run: tidyIdleIssues },
    { name: 'drop old runs of rules', everyMs: 24 * HOUR_MS, run: dropOldRuns },
  ],
  routes: [
    listRoute(rules, compareByAge),
    createRoute(rules, createRule, newRule),
    readRoute(rules),
    updateRoute(rules, updateRule, rulePatch),
    deleteRoute(rules, deleteRule),
    projectRoute({
      method: 'GET',
      path: '/rule-runs',
      summary: 'List the runs of a project’s rules in the last 30 days, newest first',
      permission: can.manageProject,
      query: z.strictObject({
        rule_id: fields.id.optional(),
        limit: z.coerce.number().int().min(1).max(1000).default(100),
      }),
      answer: z.array(ruleRunSchema),
      async handle({ services, workspaceId: workspace_id, projectId: project_id, query }) {
        const { limit, ...filter } = query;
        const page = { sort: { created_at: -1 }, limit } as const;
        const runs = await services.tables.find(
          RuleRun,
          { ...filter, workspace_id, project_id },
          page,
        );
        return runs.map((run) => ruleRunSchema.parse(run));
      },
    }),
    projectRoute({
      method: 'GET',
      path: '/workflow',
      summary: 'Read which moves between states are restricted',
      permission: can.readProject,
      answer: workflowAnswer,
      handle: workflowOf,
    }),
    projectRoute({
      method: 'PATCH',
      path: '/workflow',
      summary: 'Switch the workflow, or say who may make some moves',
      permission: can.manageProject,
      body: workflowPatch,
      answer: workflowAnswer,
      async handle(request) {
        await request.mutate(updateWorkflow, { ...request.body, project_id: request.projectId });
        return workflowOf(request);
      },
    }),
  ],
};

import {
  can,
  fields,
  Issue,
  notFound,
  updateIssue,
  updateIssues,
  type Entity,
  type IssueEdit,
  type Mutation,
  type Plan,
  type PlanFigures,
  type PlanKind,
  type Transaction,
} from '@slipway/shared-types';
import { z } from 'zod';
import { projectRoute, type Route, type Writer } from '../../core/http/route';
import { deleteRoute, ignoringReadOnly, inThisProject, rowAfter } from '../../core/http/row-routes';
import type { ProjectScope, WorkspaceScope } from '../../core/http/scopes';
import { answerIssues, issueAnswerSchema } from '../issues/issue-answers';
import { issueListParameters, issueListSchema, listIssues } from '../issues/issue-lists';
import { userPropertyRoutes } from '../views/preference-routes';

/** How issues join and leave a kind of plan. */
export interface PlanIssues {
  /** The last step of the path of a plan's issues. */
  step: string;
  policy(tx: Transaction, plan: { id: string }): void;
  holds(issue: Issue, planId: string): boolean;
  joining(planId: string): Omit<IssueEdit, 'id'>;
  leaving(planId: string): Omit<IssueEdit, 'id'>;
}

/** How cycles or modules are served. */
export interface PlanResource<R extends Plan> {
  kind: PlanKind;
  entity: Entity<R>;
  detailSchema: z.ZodObject;
  detailOf(scope: WorkspaceScope, plan: R): Promise<object>;
  mutations: Record<'create' | 'update' | 'remove' | 'archive', Mutation>;
  bodies: Record<'create' | 'update', z.ZodObject>;
  updateMethods: readonly ('PATCH' | 'PUT')[];
  /** The summaries of the routes that have rules of their own to state. */
  summaries: Record<'create' | 'read' | 'archive' | 'addIssues', string>;
  issues: PlanIssues;
}

/** The plan that `{id}` in the path names, checked against the project. */
export async function planOf<R extends Plan>(request: ProjectScope, entity: Entity<R>): Promise<R> {
  const plan = await request.reader.read(entity, request.param('id'));
  if (plan.project_id !== request.projectId) throw notFound(entity.noun);
  return plan;
}

/** One after another, so that a long list does not hold every plan's history at once. */
export async function planSummaries<R>(
  plans: readonly R[],
  detailOf: (plan: R) => Promise<PlanFigures>,
): Promise<object[]> {
  const summaries = [];
  for (const plan of plans) {
    const {
      progress: _days,
      distribution: _byCount,
      estimate_distribution: _byEstimate,
      ...summary
    } = await detailOf(plan);
    summaries.push(summary);
  }
  return summaries;
}

function rowRoutes<R extends Plan>(resource: PlanResource<R>): Route[] {
  const { kind, entity, detailSchema, detailOf, mutations, bodies, summaries } = resource;
  const permission = can.readProject;
  const whole = { permission, answer: detailSchema };
  const path = `/${kind}s/{id}`;

  async function change(
    request: ProjectScope & Writer,
    mutation: Mutation,
    args: object,
  ): Promise<R> {
    const id = request.param('id');
    const done = await request.mutate(mutation, { id, ...args }, inThisProject(request, entity));
    return rowAfter(request, done, entity, id);
  }

  return [
    projectRoute({
      ...whole,
      method: 'POST',
      path: `/${kind}s`,
      summary: summaries.create,
      body: ignoringReadOnly(bodies.create.extend({ id: fields.id.optional() }), detailSchema),
      status: 201,
      async handle(request) {
        const { body, attempt, projectId } = request;
        const id = typeof body.id === 'string' ? body.id : attempt.newId();
        const done = await request.mutate(mutations.create, { ...body, id, project_id: projectId });
        return detailOf(request, await rowAfter(request, done, entity, id));
      },
    }),
    projectRoute({
      ...whole,
      method: 'GET',
      path,
      summary: summaries.read,
      handle: async (request) => detailOf(request, await planOf(request, entity)),
    }),
    ...resource.updateMethods.map((method) =>
      projectRoute({
        ...whole,
        method,
        path,
        summary: `Change a ${kind}`,
        body: ignoringReadOnly(bodies.update, detailSchema),
        handle: async (request) =>
          detailOf(request, await change(request, mutations.update, { patch: request.body })),
      }),
    ),
    deleteRoute({ entity, schema: detailSchema, path: `/${kind}s` }, mutations.remove),
    projectRoute({
      ...whole,
      method: 'POST',
      path: `${path}/archive`,
      summary: summaries.archive,
      handle: async (request) =>
        detailOf(request, await change(request, mutations.archive, { archived: true })),
    }),
    projectRoute({
      permission,
      method: 'DELETE',
      path: `${path}/archive`,
      summary: `Restore an archived ${kind}`,
      async handle(request) {
        await change(request, mutations.archive, { archived: false });
      },
    }),
    projectRoute({
      ...whole,
      method: 'GET',
      path: `/archived-${kind}s/{id}`,
      summary: `Read an archived ${kind}`,
      async handle(request) {
        const plan = await planOf(request, entity);
        if (!plan.archived_at) throw notFound(`Archived ${kind}`);
        return detailOf(request, plan);
      },
    }),
  ];
}

function issueRoutes<R extends Plan>(resource: PlanResource<R>): Route[] {
  const { kind, entity, summaries, issues: rules } = resource;
  const path = `/${kind}s/{id}/${rules.step}`;
  return [
    projectRoute({
      method: 'GET',
      path,
      summary: `List the issues that are in a ${kind} now`,
      permission: can.readProject,
      query: issueListParameters,
      answer: issueListSchema,
      async handle(request) {
        const { id, project_id } = await planOf(request, entity);
        const filter = { [kind]: [id] };
        return listIssues(request, { project_ids: [project_id], shelf: 'issues', filter });
      },
    }),
    projectRoute({
      method: 'POST',
      path,
      summary: summaries.addIssues,
      permission: can.editProjectWork,
      body: z.strictObject({ issues: fields.someIds }),
      answer: z.array(issueAnswerSchema),
      status: 201,
      async handle(request) {
        const plan = await planOf(request, entity);
        const { issues } = request.body;
        const edits = issues.map((id) => ({ id, ...rules.joining(plan.id) }));
        await request.mutate(updateIssues, { edits }, inThisProject(request, Issue, issues));
        return answerIssues(request, await request.reader.getMany(Issue, issues));
      },
    }),
    projectRoute({
      method: 'DELETE',
      path: `${path}/{issue_id}`,
      summary: `Take an issue out of a ${kind}`,
      permission: can.editProjectWork,
      async handle(request) {
        const plan = await planOf(request, entity);
        const id = request.param('issue_id');
        await request.mutate(updateIssue, { id, ...rules.leaving(plan.id) }, (tx) => {
          rules.policy(tx, plan);
          if (!rules.holds(tx.read(Issue, id), plan.id)) throw notFound(Issue.noun);
        });
      },
    }),
  ];
}

/** One plan's routes: its row, its archive, its issues and how the caller sees them. */
export function planRoutes<R extends Plan>(resource: PlanResource<R>): Route[] {
  const { kind, entity } = resource;
  return [
    ...rowRoutes(resource),
    ...issueRoutes(resource),
    ...userPropertyRoutes(
      `/${kind}s/{id}`,
      `a ${kind}`,
      async (request) => `${kind}:${(await planOf(request, entity)).id}`,
    ),
  ];
}

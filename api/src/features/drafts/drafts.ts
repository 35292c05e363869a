import {
  can,
  createDraft,
  defineMutation,
  deleteDrafts,
  Draft,
  draftPatch,
  draftSchema,
  fields,
  Issue,
  ME,
  notFound,
  publishDraft,
  Refusal,
  updateDraft,
  type Transaction,
} from '@slipway/shared-types';
import { z } from 'zod';
import type { Feature } from '../../core/feature';
import type { EitherScope } from '../../core/http/either-route';
import { eitherRoute } from '../../core/http/either-route';
import type { Attempt } from '../../core/http/idempotency';
import { workspaceRoute } from '../../core/http/route';
import { ignoringReadOnly, rowAfter, withBodies } from '../../core/http/row-routes';
import { issueAnswerSchema, presentIssue } from '../issues/issue-answers';
import { issueListParameters, issueListSchema, listIssues } from '../issues/issue-lists';
import { draftTable } from '../issues/issue-table';
import { cleanDescriptionOf } from './clean-description';

const PATHS = { workspace: '/draft-issues', project: '/issue-drafts' };
const PAGE_SIZE = 50;

type Patch = z.infer<typeof draftPatch>;

/** One commit, so that a draft that cannot become an issue is not left half changed. */
const finishDraft = defineMutation({
  name: publishDraft.name,
  args: publishDraft.args.extend({ patch: draftPatch }),
  policy: publishDraft.policy,
  run(tx, { patch, ...args }) {
    updateDraft.policy(tx, { id: args.id, patch });
    updateDraft.run(tx, { id: args.id, patch });
    publishDraft.run(tx, args);
  },
});

const answerSchema = draftSchema.extend({ is_subscribed: z.boolean() });

/** Only its author sees a draft. */
function present(draft: Draft): z.infer<typeof answerSchema> {
  return { ...draft, is_subscribed: draft.subscriber_ids.includes(draft.created_by) };
}

function here(draft: Draft, { projectId }: EitherScope): Draft {
  if ((projectId ?? draft.project_id) !== draft.project_id) throw notFound(Draft.noun);
  return draft;
}

function guardOf(request: EitherScope): (tx: Transaction) => void {
  return (tx) => void here(tx.read(Draft, request.param('id')), request);
}

/** A draft always has a project, so that it can have a state. It can be changed until the end. */
function firstProjectOf({ rights }: EitherScope): string {
  const [first] = [...rights.projects.keys()]
    .filter((id) => can.editProjectWork(rights, id))
    .sort();
  if (!first) throw new Refusal('forbidden', 'Only members of a project can write drafts.');
  return first;
}

async function publish(request: EitherScope & { attempt: Attempt }, patch: Patch): Promise<object> {
  const args = { id: request.param('id'), new_id: request.attempt.newId(), patch };
  const done = await request.mutate(finishDraft, args, guardOf(request));
  const issue = presentIssue(request, await rowAfter(request, done, Issue, args.new_id));
  return (await withBodies(request, Issue, [issue]))[0] ?? issue;
}

export const drafts: Feature = {
  name: 'Drafts',
  tables: [draftTable],
  effects: [cleanDescriptionOf(Draft)],
  routes: [
    ...eitherRoute(
      {
        method: 'GET',
        path: '',
        summary: 'List the caller’s drafts',
        query: issueListParameters,
        answer: issueListSchema,
        handle(request) {
          const { projectId, rights } = request;
          const project_ids = projectId ? [projectId] : [...rights.projects.keys()].toSorted();
          const base = { project_ids, shelf: 'drafts', filter: { created_by: [ME] } } as const;
          return listIssues(request, base, PAGE_SIZE);
        },
      },
      PATHS,
    ),
    ...eitherRoute(
      {
        method: 'POST',
        path: '',
        summary: 'Save a draft; without a project, in one of the caller’s',
        body: ignoringReadOnly(draftPatch.extend({ id: fields.id.optional() }), answerSchema),
        answer: answerSchema,
        status: 201,
        async handle(request) {
          const { id = request.attempt.newId(), ...given } = request.body;
          const project_id = request.projectId ?? given.project_id ?? firstProjectOf(request);
          const done = await request.mutate(createDraft, { ...given, id, project_id });
          return present(await rowAfter(request, done, Draft, id));
        },
      },
      PATHS,
    ),
    ...eitherRoute(
      {
        method: 'GET',
        path: '/{id}',
        summary: 'Read a draft',
        answer: answerSchema,
        handle: async (request) =>
          present(here(await request.reader.read(Draft, request.param('id')), request)),
      },
      PATHS,
    ),
    ...eitherRoute(
      {
        method: 'PATCH',
        path: '/{id}',
        summary: 'Change a draft. With is_draft false it becomes an issue, which has a new id',
        body: ignoringReadOnly(
          draftPatch.extend({ is_draft: z.boolean().optional() }),
          answerSchema,
        ),
        answer: answerSchema,
        async handle(request) {
          const { is_draft = true, ...patch } = request.body;
          if (!is_draft) return publish(request, patch);
          const id = request.param('id');
          const done = await request.mutate(updateDraft, { id, patch }, guardOf(request));
          return present(await rowAfter(request, done, Draft, id));
        },
      },
      PATHS,
    ),
    ...eitherRoute(
      {
        method: 'DELETE',
        path: '/{id}',
        summary: 'Delete a draft',
        handle: (request) =>
          request.mutate(deleteDrafts, { ids: [request.param('id')] }, guardOf(request)),
      },
      PATHS,
    ),
    workspaceRoute({
      method: 'POST',
      path: '/draft-to-issue/{id}',
      summary: 'Turn a draft into an issue, with any last changes. The issue has a new id',
      permission: can.readWorkspace,
      body: ignoringReadOnly(draftPatch, answerSchema),
      answer: issueAnswerSchema.extend({ description_html: z.string() }),
      status: 201,
      handle: (request) => publish({ ...request, projectId: null }, request.body),
    }),
  ],
};

import {
  applyTemplate,
  can,
  compareByAge,
  createRecurrence,
  createTemplate,
  deleteRecurrence,
  deleteTemplate,
  Issue,
  newRecurrence,
  newTemplate,
  Recurrence,
  recurrencePatch,
  recurrenceSchema,
  Template,
  templatePatch,
  templateSchema,
  updateRecurrence,
  updateTemplate,
} from '@slipway/shared-types';
import type { Feature } from '../../core/feature';
import { projectRoute } from '../../core/http/route';
import {
  createRoute,
  deleteRoute,
  inThisProject,
  listRoute,
  readRoute,
  rowAfter,
  updateRoute,
} from '../../core/http/row-routes';
import { cleanDescriptionOf } from '../drafts/clean-description';
import { issueAnswerSchema, presentIssue } from '../issues/issue-answers';
import { makeOccurrences } from './make-occurrences';

const template = { entity: Template, schema: templateSchema, path: '/issue-templates' };
const recurrence = { entity: Recurrence, schema: recurrenceSchema, path: '/recurrences' };

export const templates: Feature = {
  name: 'Templates and recurring issues',
  effects: [cleanDescriptionOf(Template)],
  jobs: [{ name: 'make recurring issues', everyMs: 20_000, run: makeOccurrences }],
  routes: [
    listRoute(template, compareByAge),
    createRoute(template, createTemplate, newTemplate),
    readRoute(template),
    updateRoute(template, updateTemplate, templatePatch),
    deleteRoute(template, deleteTemplate),
    projectRoute({
      method: 'POST',
      path: '/issue-templates/{id}/issues',
      summary: 'Make a template’s issue and its sub-issues',
      permission: can.editProjectWork,
      answer: issueAnswerSchema,
      status: 201,
      async handle(request) {
        const args = { id: request.param('id'), new_id: request.attempt.newId() };
        const done = await request.mutate(applyTemplate, args, inThisProject(request, Template));
        return presentIssue(request, await rowAfter(request, done, Issue, args.new_id));
      },
    }),
    listRoute(recurrence, compareByAge),
    createRoute(recurrence, createRecurrence, newRecurrence),
    readRoute(recurrence),
    updateRoute(recurrence, updateRecurrence, recurrencePatch),
    deleteRoute(recurrence, deleteRecurrence),
  ],
};

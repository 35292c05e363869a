import {
  can,
  createModuleLink,
  deleteModuleLink,
  fields,
  issueLinkPatch,
  Module,
  ModuleLink,
  moduleLinkSchema,
  newIssueLink,
  notFound,
  updateModuleLink,
} from '@slipway/shared-types';
import { projectRoute, type Route } from '../../core/http/route';
import { ignoringReadOnly, rowAfter } from '../../core/http/row-routes';
import type { ProjectScope } from '../../core/http/scopes';
import { planOf } from '../planning/plan-routes';

const path = '/modules/{id}/module-links';
const permission = can.editProjectWork;

/** The link that the path names, if it belongs to the module that the path names. */
async function linkIdOf(request: ProjectScope): Promise<string> {
  const module = await planOf(request, Module);
  const link = await request.reader.read(ModuleLink, request.param('link_id'));
  if (link.module_id !== module.id) throw notFound(ModuleLink.noun);
  return link.id;
}

export const moduleLinkRoutes: Route[] = [
  projectRoute({
    method: 'POST',
    path,
    summary: 'Add a link to a module',
    permission,
    body: ignoringReadOnly(newIssueLink.extend({ id: fields.id.optional() }), moduleLinkSchema),
    answer: moduleLinkSchema,
    status: 201,
    async handle(request) {
      const { id: module_id } = await planOf(request, Module);
      const id = request.body.id ?? request.attempt.newId();
      const done = await request.mutate(createModuleLink, { ...request.body, id, module_id });
      return rowAfter(request, done, ModuleLink, id);
    },
  }),
  projectRoute({
    method: 'PATCH',
    path: `${path}/{link_id}`,
    summary: 'Change a module’s link',
    permission,
    body: ignoringReadOnly(issueLinkPatch, moduleLinkSchema),
    answer: moduleLinkSchema,
    async handle(request) {
      const id = await linkIdOf(request);
      const done = await request.mutate(updateModuleLink, { id, patch: request.body });
      return rowAfter(request, done, ModuleLink, id);
    },
  }),
  projectRoute({
    method: 'DELETE',
    path: `${path}/{link_id}`,
    summary: 'Delete a module’s link',
    permission,
    async handle(request) {
      await request.mutate(deleteModuleLink, { id: await linkIdOf(request) });
    },
  }),
];

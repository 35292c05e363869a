import {
  bySortOrder,
  can,
  createOption,
  createProperty,
  deleteOption,
  deleteProperty,
  fields,
  IssueProperty,
  issuePropertySchema,
  IssueType,
  newOption,
  newProperty,
  notFound,
  optionPatch,
  PropertyOption,
  propertyOptionSchema,
  propertyPatch,
  updateOption,
  updateProperty,
} from '@slipway/shared-types';
import { z } from 'zod';
import { projectRoute, type Route } from '../../core/http/route';
import { ignoringReadOnly, rowAfter } from '../../core/http/row-routes';
import type { ProjectScope } from '../../core/http/scopes';

const PROPERTIES = '/issue-types/{type_id}/issue-properties';
const OPTIONS = '/issue-properties/{property_id}/options';

const answer = issuePropertySchema.extend({ options: z.array(propertyOptionSchema) });
const drop_values = z.stringbool().optional().describe('Needed where issues hold a value');
const anId = { id: fields.id.optional() };

async function typeOf(scope: ProjectScope): Promise<IssueType> {
  const type = await scope.reader.read(IssueType, scope.param('type_id'));
  if (type.project_id !== scope.projectId) throw notFound(IssueType.noun);
  return type;
}

export async function propertyOf(scope: ProjectScope): Promise<IssueProperty> {
  const property = await scope.reader.read(IssueProperty, scope.param('property_id'));
  if (property.project_id !== scope.projectId) throw notFound(IssueProperty.noun);
  return property;
}

async function propertyOfType(scope: ProjectScope): Promise<IssueProperty> {
  const [type, property] = [await typeOf(scope), await propertyOf(scope)];
  if (property.issue_type !== type.id) throw notFound(IssueProperty.noun);
  return property;
}

async function optionOf(scope: ProjectScope): Promise<PropertyOption> {
  const property = await propertyOf(scope);
  const option = await scope.reader.read(PropertyOption, scope.param('id'));
  if (option.property !== property.id) throw notFound(PropertyOption.noun);
  return option;
}

async function withOptions(
  { reader, projectId }: ProjectScope,
  properties: IssueProperty[],
): Promise<z.infer<typeof answer>[]> {
  const all = (await reader.list(PropertyOption, { project_id: projectId })).toSorted(bySortOrder);
  return properties.toSorted(bySortOrder).map((property) => ({
    ...property,
    options: all.filter((option) => option.property === property.id),
  }));
}

async function present(scope: ProjectScope, property: IssueProperty): Promise<unknown> {
  return (await withOptions(scope, [property]))[0];
}

export const propertyRoutes: Route[] = [
  projectRoute({
    method: 'GET',
    path: PROPERTIES,
    summary: 'List a type’s properties',
    permission: can.readProject,
    answer: z.array(answer),
    async handle(request) {
      const { project_id, id: issue_type } = await typeOf(request);
      return withOptions(
        request,
        await request.reader.list(IssueProperty, { project_id, issue_type }),
      );
    },
  }),
  projectRoute({
    method: 'POST',
    path: PROPERTIES,
    summary: 'Add a property to a type, with any options',
    permission: can.manageProject,
    body: ignoringReadOnly(newProperty.extend(anId), answer),
    answer,
    status: 201,
    async handle(request) {
      const { id = request.attempt.newId(), ...given } = request.body;
      const issue_type = (await typeOf(request)).id;
      const done = await request.mutate(createProperty, { ...given, id, issue_type });
      return present(request, await rowAfter(request, done, IssueProperty, id));
    },
  }),
  projectRoute({
    method: 'GET',
    path: `${PROPERTIES}/{property_id}`,
    summary: 'Read a property',
    permission: can.readProject,
    answer,
    handle: async (request) => present(request, await propertyOfType(request)),
  }),
  projectRoute({
    method: 'PATCH',
    path: `${PROPERTIES}/{property_id}`,
    summary: 'Change a property. What it holds cannot change',
    permission: can.manageProject,
    body: ignoringReadOnly(propertyPatch, answer),
    answer,
    async handle(request) {
      const { id } = await propertyOfType(request);
      const done = await request.mutate(updateProperty, { id, patch: request.body });
      return present(request, await rowAfter(request, done, IssueProperty, id));
    },
  }),
  projectRoute({
    method: 'DELETE',
    path: `${PROPERTIES}/{property_id}`,
    summary: 'Delete a property',
    permission: can.manageProject,
    query: z.strictObject({ drop_values }),
    async handle(request) {
      const { id } = await propertyOfType(request);
      await request.mutate(deleteProperty, { ...request.query, id });
    },
  }),
  projectRoute({
    method: 'GET',
    path: '/issue-property-options',
    summary: 'List a project’s options, under the id of each dropdown',
    permission: can.readProject,
    answer: z.record(z.string(), z.array(propertyOptionSchema)),
    async handle(request) {
      const where = { project_id: request.projectId, property_type: 'OPTION' };
      const dropdowns = await withOptions(request, await request.reader.list(IssueProperty, where));
      return Object.fromEntries(dropdowns.map(({ id, options }) => [id, options]));
    },
  }),
  projectRoute({
    method: 'POST',
    path: OPTIONS,
    summary: 'Add an option to a dropdown',
    permission: can.manageProject,
    body: ignoringReadOnly(newOption.extend(anId), propertyOptionSchema),
    answer: propertyOptionSchema,
    status: 201,
    async handle(request) {
      const { id = request.attempt.newId(), ...given } = request.body;
      const property = (await propertyOf(request)).id;
      const done = await request.mutate(createOption, { ...given, id, property });
      return rowAfter(request, done, PropertyOption, id);
    },
  }),
  projectRoute({
    method: 'PATCH',
    path: `${OPTIONS}/{id}`,
    summary: 'Change an option',
    permission: can.manageProject,
    body: ignoringReadOnly(optionPatch, propertyOptionSchema),
    answer: propertyOptionSchema,
    async handle(request) {
      const { id } = await optionOf(request);
      const done = await request.mutate(updateOption, { id, patch: request.body });
      return rowAfter(request, done, PropertyOption, id);
    },
  }),
  projectRoute({
    method: 'DELETE',
    path: `${OPTIONS}/{id}`,
    summary: 'Delete an option. One that is in use needs replacement_id or drop_values',
    permission: can.manageProject,
    query: z.strictObject({ replacement_id: fields.id.optional(), drop_values }),
    async handle(request) {
      await request.mutate(deleteOption, { ...request.query, id: (await optionOf(request)).id });
    },
  }),
];

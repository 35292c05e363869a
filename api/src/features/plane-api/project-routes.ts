import {
  archiveProject,
  can,
  compareByAge,
  compareStates,
  createLabel,
  createProject,
  createState,
  deleteLabel,
  deleteProject,
  deleteState,
  fields,
  Label,
  labelFields,
  Project,
  projectFields,
  State,
  stateFields,
  updateLabel,
  updateProject,
  updateState,
  enableIssueTypes,
  type Rights,
} from '@slipway/shared-types';
import { z } from 'zod';
import {
  projectRoute,
  workspaceRoute,
  type Input,
  type Route,
  type Writer,
} from '../../core/http/route';
import { externalFields, withProvenance } from './origins';
import {
  answersOf,
  listQuery,
  pageAmong,
  readQuery,
  shapePageSchema,
  shapeSchema,
  V1_WORKSPACE,
  type Reading,
} from './plane-answers';
import { ownFields, shapeOf, type Shape } from './plane-shapes';
import {
  inProject,
  listRoute,
  rowRoutes,
  unlessBlank,
  type PlaneResource,
} from './resource-routes';

const patch = z
  .object(projectFields)
  .omit({ inbox_view: true, state_id: true, logo_props: true, cover_image: true })
  .extend({ ...externalFields, intake_view: z.boolean(), is_issue_type_enabled: z.boolean() })
  .partial();

function present(project: Project, rights: Rights): Shape {
  const member_role = rights.projects.get(project.id) ?? null;
  return { ...shapeOf(Project, project), is_member: member_role !== null, member_role };
}

/** By the rights that a write has just given. */
async function answerProject(request: Reading, id: string): Promise<unknown> {
  const { services, workspaceId, caller } = request;
  const reader = await services.access.readerOf(workspaceId, caller.user_id);
  return (
    await answersOf({ ...request, reader }, [
      present(await reader.read(Project, id), reader.rights),
    ])
  )[0];
}

async function write(
  request: Reading & Writer & Pick<Input<unknown, z.output<typeof patch>>, 'body' | 'attempt'>,
  id: string,
  isNew: boolean,
): Promise<unknown> {
  const { external_id, external_source, is_issue_type_enabled, ...rest } = request.body;
  const given = ownFields(Project, rest);
  const mutation = withProvenance(
    isNew ? createProject : updateProject,
    Project,
    { id },
    { external_id, external_source },
  );
  await request.mutate(mutation, isNew ? { ...given, id } : { id, patch: given });
  if (is_issue_type_enabled)
    await request.mutate(enableIssueTypes, { project_id: id, new_id: request.attempt.newId() });
  return answerProject(request, id);
}

/** Plane also takes the short form, such as #f00. */
const color = unlessBlank(
  z.preprocess(
    (given) =>
      typeof given === 'string' ? given.replace(/^#(\w)(\w)(\w)$/, '#$1$1$2$2$3$3') : given,
    fields.color,
  ),
);

const states: PlaneResource<State> = {
  entity: State,
  path: '/states',
  mutations: { create: createState, update: updateState, remove: deleteState },
  body: z.object({ ...stateFields, color }),
  required: 'name',
  isCreatedWith200: true,
};

const labels: PlaneResource<Label> = {
  entity: Label,
  path: '/labels',
  mutations: { create: createLabel, update: updateLabel, remove: deleteLabel },
  body: z.object({ ...labelFields, color }),
  required: 'name',
};

const managing = { ...inProject, permission: can.manageProject };

export const projectRoutes: Route[] = [
  workspaceRoute({
    method: 'GET',
    base: V1_WORKSPACE,
    path: '/projects',
    summary: 'List projects',
    permission: can.readWorkspace,
    query: listQuery,
    answer: shapePageSchema,
    async handle(request) {
      const projects = (await request.reader.list(Project)).toSorted(compareByAge);
      return pageAmong(request, projects, (some) =>
        some.map((project) => present(project, request.rights)),
      );
    },
  }),
  workspaceRoute({
    method: 'POST',
    base: V1_WORKSPACE,
    path: '/projects',
    summary: 'Create a project',
    permission: can.createProject,
    query: readQuery,
    body: patch.required({ name: true, identifier: true }),
    answer: shapeSchema,
    status: 201,
    handle: (request) => write(request, request.attempt.newId(), true),
  }),
  projectRoute({
    ...inProject,
    method: 'GET',
    path: '',
    summary: 'Read a project',
    permission: 'visible',
    answer: shapeSchema,
    handle: (request) => answerProject(request, request.projectId),
  }),
  projectRoute({
    ...managing,
    method: 'PATCH',
    path: '',
    summary: 'Change a project',
    body: patch,
    answer: shapeSchema,
    handle: (request) => write(request, request.projectId, false),
  }),
  projectRoute({
    ...managing,
    method: 'DELETE',
    path: '',
    summary: 'Delete a project and all that is in it, for good',
    handle: ({ mutate, projectId: id }) => mutate(deleteProject, { id }).then(() => undefined),
  }),
  projectRoute({
    ...managing,
    method: 'POST',
    path: '/archive',
    summary: 'Archive a project',
    handle: ({ mutate, projectId: id }) =>
      mutate(archiveProject, { id, archived: true }).then(() => undefined),
  }),
  projectRoute({
    ...managing,
    method: 'DELETE',
    path: '/archive',
    summary: 'Restore a project',
    handle: ({ mutate, projectId: id }) =>
      mutate(archiveProject, { id, archived: false }).then(() => undefined),
  }),
  listRoute(states, compareStates, { replaced_by: null }),
  ...rowRoutes(states),
  listRoute(labels),
  ...rowRoutes(labels),
];

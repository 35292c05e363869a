import {
  can,
  compareText,
  roleSchema,
  updateWorkspace,
  Workspace,
  workspaceFeatures,
  workspacePatch,
  workspaceSchema,
  workspaceSlug,
} from '@slipway/shared-types';
import { z } from 'zod';
import { defineTable } from '../../core/database/tables';
import type { Feature } from '../../core/feature';
import { userRoute, workspaceRoute } from '../../core/http/route';
import { ignoringReadOnly } from '../../core/http/row-routes';
import { demandSignIn } from '../../core/http/scopes';
import type { Reader } from '../../core/reads/reader';
import { readAccount } from '../auth/accounts';
import { createWorkspace, newWorkspace } from './create-workspace';
import { clearWorkspaceJob, deleteWorkspace, Remains } from './delete-workspace';
import { logoRoutes } from './logo-routes';
import { ownReaders } from './own-workspaces';

const answerSchema = workspaceSchema.extend({ role: roleSchema.describe('Your role in it') });

async function answerOf(reader: Reader): Promise<Workspace & { role: number | null }> {
  const workspace = await reader.read(Workspace, reader.workspaceId);
  return { ...workspace, logo_url: workspace.logo_url ?? null, role: reader.rights.role };
}

async function featuresOf(reader: Reader): Promise<z.infer<typeof workspaceFeatures>> {
  const { is_project_grouping_enabled } = await reader.read(Workspace, reader.workspaceId);
  return { is_project_grouping_enabled };
}

export const workspaces: Feature = {
  name: 'Workspaces',
  tables: [
    defineTable(Workspace, { indexes: [[{ workspace_id: 1 }], [{ slug: 1 }, { unique: true }]] }),
    defineTable(Remains, { indexes: [] }),
  ],
  jobs: [clearWorkspaceJob],
  routes: [
    userRoute({
      method: 'GET',
      path: '/api/workspace-slug-check',
      summary: 'Read whether an address is free for a new workspace',
      query: z.strictObject({ slug: z.string() }),
      answer: z.object({ status: z.boolean() }),
      async handle({ services, query }) {
        const slug = workspaceSlug.safeParse(query.slug).data;
        return { status: !!slug && (await services.tables.find(Workspace, { slug })).length === 0 };
      },
    }),
    userRoute({
      method: 'GET',
      path: '/api/users/me/workspaces',
      summary: 'List your workspaces',
      answer: z.array(answerSchema),
      async handle(request) {
        const reading = (await ownReaders(request)).map(answerOf);
        return (await Promise.all(reading)).toSorted((a, b) =>
          compareText(a.created_at, b.created_at),
        );
      },
    }),
    userRoute({
      method: 'POST',
      path: '/api/workspaces',
      summary: 'Create a workspace',
      body: newWorkspace,
      answer: answerSchema,
      status: 201,
      async handle({ services, caller, body, attempt }) {
        const founder = await readAccount(services, caller.user_id);
        const workspaceId = await createWorkspace(services, founder, body, attempt);
        return answerOf(await services.access.readerOf(workspaceId, founder.id));
      },
    }),
    workspaceRoute({
      method: 'GET',
      path: '',
      summary: 'Read a workspace',
      permission: can.readWorkspace,
      answer: answerSchema,
      handle: ({ reader }) => answerOf(reader),
    }),
    workspaceRoute({
      method: 'PATCH',
      path: '',
      summary: 'Change a workspace',
      permission: can.manageWorkspace,
      body: ignoringReadOnly(workspacePatch, answerSchema),
      answer: answerSchema,
      async handle({ mutate, reader, workspaceId, body }) {
        await mutate(updateWorkspace, { id: workspaceId, patch: body });
        return answerOf(reader);
      },
    }),
    workspaceRoute({
      method: 'DELETE',
      path: '',
      summary: 'Delete a workspace and all that is in it, for good. A token cannot',
      permission: can.manageWorkspace,
      async handle({ caller, mutate }) {
        demandSignIn(caller);
        await mutate(deleteWorkspace, {});
      },
    }),
    ...logoRoutes,
    workspaceRoute({
      method: 'GET',
      path: '/features',
      summary: 'Read which of a workspace’s features are on',
      permission: can.readWorkspace,
      answer: workspaceFeatures,
      handle: ({ reader }) => featuresOf(reader),
    }),
    workspaceRoute({
      method: 'PATCH',
      path: '/features',
      summary: 'Switch a workspace’s features on or off',
      permission: can.manageWorkspace,
      body: workspaceFeatures.partial(),
      answer: workspaceFeatures,
      async handle({ mutate, reader, workspaceId, body }) {
        await mutate(updateWorkspace, { id: workspaceId, patch: body });
        return featuresOf(reader);
      },
    }),
  ],
};

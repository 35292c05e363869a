import { can, Workspace, workspaceSchema } from '@slipway/shared-types';
import { z } from 'zod';
import { workspaceRoute, type Route, type Writer } from '../../core/http/route';
import type { WorkspaceScope } from '../../core/http/scopes';
import { defineServerMutation } from '../../core/pipeline/server-transaction';
import { replacePicture } from '../pictures/pictures';

const setLogo = defineServerMutation({
  name: 'workspace.set_logo',
  args: z.object({ logo_url: z.string().nullable() }),
  policy: (tx) => can.manageWorkspace.demand(tx.rights),
  run: (tx, args) => void tx.update(Workspace, tx.read(Workspace, tx.context.workspace_id), args),
});

async function handle(request: WorkspaceScope & Writer): Promise<Workspace> {
  const { workspaceId, reader, mutate } = request;
  await replacePicture(request, { owner_id: workspaceId, kind: 'logo' }, (logo_url) =>
    mutate(setLogo, { logo_url }),
  );
  return reader.read(Workspace, workspaceId);
}

const logo = { path: '/logo', permission: can.manageWorkspace, handle };

export const logoRoutes: Route[] = [
  workspaceRoute({
    ...logo,
    method: 'POST',
    summary: 'Upload the workspace’s logo',
    form: z.object({ file: z.file() }),
    answer: workspaceSchema,
  }),
  workspaceRoute({ ...logo, method: 'DELETE', summary: 'Remove the workspace’s logo' }),
];

import { z } from 'zod';
import { can } from '../../access/permissions';
import { id, name } from '../../fields';
import { undoUpdate, unlessChanged } from '../../sync/expected-values';
import { defineMutation } from '../../sync/mutation';
import { startProjectStates } from '../project-state/lifecycle';
import { organizationSize, Workspace, workspaceFeatures } from './workspace';

export const workspacePatch = z
  .strictObject({
    name,
    organization_size: organizationSize.nullable(),
    ...workspaceFeatures.shape,
  })
  .partial();

export const updateWorkspace = defineMutation({
  name: 'workspace.update',
  args: z.strictObject({ id, patch: workspacePatch, expected: workspacePatch.optional() }),
  policy: (tx) => can.manageWorkspace.demand(tx.rights),
  needs: ({ patch }) => patch.is_project_grouping_enabled && 'PROJECT_GROUPING',
  run(tx, args) {
    const workspace = tx.read(Workspace, args.id);
    const patch = unlessChanged(workspace, args.patch, args.expected);
    tx.update(Workspace, workspace, patch);
    if (patch.is_project_grouping_enabled) startProjectStates(tx);
  },
  undo: undoUpdate(Workspace),
});

import { z } from 'zod';
import { can } from '../../access/permissions';
import { id, name } from '../../fields';
import { undoUpdate, unlessChanged } from '../../sync/expected-values';
import { defineMutation } from '../../sync/mutation';
import { organizationSize, Workspace } from './workspace';

export const workspacePatch = z
  .strictObject({ name, organization_size: organizationSize.nullable() })
  .partial();

export const updateWorkspace = defineMutation({
  name: 'workspace.update',
  args: z.strictObject({ id, patch: workspacePatch, expected: workspacePatch.optional() }),
  policy: (tx) => can.manageWorkspace.demand(tx.rights),
  run(tx, args) {
    const workspace = tx.read(Workspace, args.id);
    tx.update(Workspace, workspace, unlessChanged(workspace, args.patch, args.expected));
  },
  undo: undoUpdate(Workspace),
});

import { can, compareText } from '@slipway/shared-types';
import type { WorkspaceScope } from '../../core/http/scopes';
import { ImportRow } from './import-row';

/** The imports into the projects that the caller manages, newest first. Answer with `importJobSchema.parse(row)`. */
export async function listImports({
  services,
  workspaceId,
  rights,
}: WorkspaceScope): Promise<ImportRow[]> {
  const rows = await services.tables.list(ImportRow, workspaceId, { where: {} });
  return rows
    .filter((row) => can.manageProject(rights, row.project_id))
    .toSorted((a, b) => compareText(b.created_at, a.created_at));
}

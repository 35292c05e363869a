import { rm } from 'node:fs/promises';
import { can, compareText, fields, Issue, LIMITS, Refusal } from '@slipway/shared-types';
import { z } from 'zod';
import type { Writer } from '../../../core/http/route';
import type { WorkspaceScope } from '../../../core/http/scopes';
import { receiveUpload } from '../../../core/http/upload';
import { AS_SYSTEM, defineServerMutation } from '../../../core/pipeline/server-transaction';
import type { Services } from '../../../core/services';
import { isOwnExport } from '../../../integrations/importers/own/export-entries';
import { externalIdOf } from '../../../integrations/importers/own/export-format';
import { splitExport, type ExportPart } from '../../../integrations/importers/own/split-export';
import { ImportFileError } from '../../../integrations/importers/source';
import { refusalOf } from '../file-upload';
import { importFilePath, removeImportFile, shareImportFile } from '../import-file';
import { nameFrom } from '../read/source-keys';
import { importedId, usableNumber } from '../read/survey';
import { Receipt } from '../receipts';
import { importIdOf, UploadRow, type UploadedProject } from './upload-row';

/** The row must fit a MongoDB document. */
const LARGEST_OUTLINES = 8 * 2 ** 20;

const keepUpload = defineServerMutation({
  name: 'import.upload',
  args: z.object({ id: fields.id, file_name: z.string(), projects: z.custom<UploadedProject[]>() }),
  policy: (tx) => can.manageWorkspace.demand(tx.rights),
  run: (tx, upload) => void tx.create(UploadRow, upload),
});

const forgetUpload = defineServerMutation({
  name: 'import.forget_upload',
  args: z.object({ id: fields.id }),
  ...AS_SYSTEM,
  run: (tx, { id }) => tx.remove(UploadRow, id),
});

/** Of the projects that the caller manages, the one that it came from, or was last imported into. */
async function knownProjectOf(
  { services, reader, rights, workspaceId }: WorkspaceScope,
  { project, firstIssueId }: ExportPart,
): Promise<string | null> {
  const managed = [...rights.projects.keys()].filter((id) => can.manageProject(rights, id));
  if (project && managed.includes(project.id)) return project.id;
  const sourceIds = [project?.id, firstIssueId].filter((id) => id !== undefined);
  const copies = managed.flatMap((id) => sourceIds.map((one) => importedId(id, externalIdOf(one))));
  const receipts = await services.tables.getMany(Receipt, workspaceId, copies);
  receipts.sort((a, b) => compareText(b.created_at, a.created_at));
  const rows = [...(await reader.getMany(Issue, sourceIds)), ...receipts];
  return rows.find((row) => managed.includes(row.project_id))?.project_id ?? null;
}

async function describe(scope: WorkspaceScope, part: ExportPart): Promise<UploadedProject> {
  const { project } = part;
  return {
    source: part.identifier,
    name: nameFrom(part.name),
    issues: part.issues,
    highest_number: usableNumber(part.highestNumber) ?? 0,
    known_project_id: await knownProjectOf(scope, part),
    outline: project
      ? {
          id: project.id,
          settings: project.settings,
          lead: project.lead,
          members: project.members,
          statuses: project.catalog.statuses,
        }
      : null,
    project_id: null,
  };
}

/** Checks the request's file and keeps its projects for an import each. Nothing is imported yet. */
export async function receiveExport(request: WorkspaceScope & Writer, id: string): Promise<void> {
  const { ctx, services, workspaceId: workspace_id } = request;
  const path = await importFilePath(services.settings, id);
  const importIds: string[] = [];
  try {
    const { fileName: file_name } = await receiveUpload(ctx.req, path, LIMITS.importBytes);
    if (!(await isOwnExport(path)))
      throw new ImportFileError(
        'This is not a JSON export of Slipway. Import any other file into a project.',
      );
    const parts = await splitExport(path, async (source) => {
      const job = { workspace_id, id: importIdOf(id, source) };
      importIds.push(job.id);
      // The request may be the repeat of one that a crash cut short.
      await removeImportFile(services, job);
      return importFilePath(services.settings, job.id);
    });
    const projects: UploadedProject[] = [];
    for (const part of parts) projects.push(await describe(request, part));
    projects.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
    if (Buffer.byteLength(JSON.stringify(projects)) > LARGEST_OUTLINES)
      throw new Refusal('too_large', 'Its projects have too many members. Export fewer at a time.');
    for (const one of importIds) await shareImportFile(services, { workspace_id, id: one });
    await request.mutate(keepUpload, { id, file_name, projects });
  } catch (error) {
    for (const one of importIds) await removeImportFile(services, { workspace_id, id: one });
    throw refusalOf(error);
  } finally {
    await rm(path, { force: true });
  }
}

/** Imports that have been started go on, and stay in their projects' lists. */
export async function dropUpload(services: Services, upload: UploadRow): Promise<void> {
  const { id, workspace_id, created_by: user_id } = upload;
  const done = await services.pipeline.mutate({ workspace_id, user_id }, forgetUpload, { id });
  for (const { source, project_id } of done.changeOf(UploadRow, id)?.before?.projects ?? [])
    if (!project_id) await removeImportFile(services, { workspace_id, id: importIdOf(id, source) });
}

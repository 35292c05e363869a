import {
  can,
  clashingField,
  derivedId,
  fields,
  invalidField,
  notFound,
  Project,
  projectIdentifier,
  projectTarget,
  type ProjectTarget,
} from '@slipway/shared-types';
import { z } from 'zod';
import {
  defineServerMutation,
  type ServerTransaction,
} from '../../../core/pipeline/server-transaction';
import { externalIdOf } from '../../../integrations/importers/own/export-format';
import { startImport } from '../file-upload';
import { mayImport } from '../import-lifecycle';
import { importedId } from '../read/survey';
import { Receipt } from '../receipts';
import { createTarget } from './create-target';
import { importIdOf, UploadRow, type UploadedProject } from './upload-row';

export const wantedImports = z.strictObject({
  projects: z.array(projectTarget).min(1).max(500),
  dry_run: z.boolean().optional().describe('New projects are created all the same, and stay empty'),
});

/** Gives the id of the project to import into, which it creates if need be. */
function settleTarget(
  tx: ServerTransaction,
  uploadId: string,
  { source, name, outline }: UploadedProject,
  target: ProjectTarget,
  place: string,
): string {
  const { project_id } = target;
  if (project_id) {
    mayImport(tx, { project_id });
    return project_id;
  }
  const identifier = target.identifier ?? projectIdentifier.safeParse(source).data;
  if (!identifier) throw invalidField(`${place}.identifier`, `Give “${name}” an identifier.`);
  const other = tx.list(Project, { where: {} }).find((one) => one.identifier === identifier);
  if (other) {
    const sentence = `“${other.name}” has the identifier ${identifier}. Choose another.`;
    throw clashingField(`${place}.identifier`, sentence);
  }
  const id = derivedId('project', uploadId, source);
  createTarget(tx, { id, name: target.name ?? name, identifier }, outline);
  return id;
}

/** So that the same project is offered the next time, whichever issues the export holds then. */
function rememberTarget(
  tx: ServerTransaction,
  { outline }: UploadedProject,
  project_id: string,
): void {
  const id = outline && importedId(project_id, externalIdOf(outline.id));
  if (!id || tx.get(Receipt, id)) return;
  tx.create(Receipt, { id, project_id, import_id: null, entity: Project.name, row_id: project_id });
}

/** Creates the new projects and starts an ordinary import for each: all of them, or none. */
export const startImports = defineServerMutation({
  name: 'import.start_several',
  args: wantedImports.extend({ id: fields.id }),
  policy(tx, { id }) {
    can.manageWorkspace.demand(tx.rights);
    if (tx.get(UploadRow, id)?.created_by !== tx.context.actor_id) throw notFound(UploadRow.noun);
  },
  needs: () => 'IMPORTERS',
  run(tx, { id, projects: targets, dry_run = false }) {
    const upload = tx.get(UploadRow, id);
    if (!upload) return;
    const projects = structuredClone(upload.projects);
    const starting = targets.map((target, index) => {
      const place = `projects.${index}`;
      const project = projects.find(({ source }) => source === target.source);
      if (!project)
        throw invalidField(`${place}.source`, `The file has no project ${target.source}.`);
      if (project.project_id) {
        const sentence = `The import of “${project.name}” has been started. Upload the file again to repeat it.`;
        throw clashingField(`${place}.source`, sentence);
      }
      const project_id = settleTarget(tx, id, project, target, place);
      const rival = projects.find((other) => other.project_id === project_id);
      if (rival) {
        const sentence = `“${rival.name}” goes into that project. To merge several, import the file in the project’s own settings.`;
        throw clashingField(`${place}.project_id`, sentence);
      }
      project.project_id = project_id;
      rememberTarget(tx, project, project_id);
      const isNew = !target.project_id;
      return {
        ...project,
        project_id,
        // A new project has no counter before this commit. Its import reserves the numbers itself.
        highest_number: isNew ? 0 : project.highest_number,
        isAsExported: isNew && project.outline !== null,
      };
    });
    tx.update(UploadRow, upload, { projects });

    const siblings = projects.flatMap(({ source, project_id }) =>
      project_id ? { source, project_id } : [],
    );
    for (const { source, name, project_id, issues, highest_number, isAsExported } of starting) {
      startImport.run(tx, {
        id: importIdOf(id, source),
        project_id,
        file_name: projects.length > 1 ? `${name} in ${upload.file_name}` : upload.file_name,
        format: 'slipway_json',
        options: { timezone: 'UTC' },
        mappings: {},
        is_dry_run: dry_run,
        total: issues,
        skipped: 0,
        highest_number,
        siblings,
        is_new_project: isAsExported,
      });
    }
  },
});

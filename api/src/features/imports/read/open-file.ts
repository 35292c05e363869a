import { openImportFile } from '../../../integrations/importers/open-import-file';
import { isOwnExport } from '../../../integrations/importers/own/export-entries';
import { openOwnExport } from '../../../integrations/importers/own/open-export';
import type { ImportOptions, ImportSource } from '../../../integrations/importers/source';

/** Checks a file of any format from end to end. */
export async function openFile(path: string, options: ImportOptions): Promise<ImportSource> {
  return (await isOwnExport(path)) ? openOwnExport(path) : openImportFile(path, options);
}

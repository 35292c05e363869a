import { checkRecords } from './checked-records';
import { excerpt } from './excerpt';
import { surveyFile } from './file-survey';
import type { DraftReader, FileFormat } from './formats/file-format';
import { jiraCsv } from './formats/jira-csv';
import { explainUnrecognised, refuseStructuredText } from './formats/unrecognised-file';
import { ImportFileError, type ImportOptions, type ImportSource } from './source';
import { toSourceIssue } from './source-issue';
import { openTextFile, type TextFile } from './text-file';

const FORMATS: FileFormat[] = [jiraCsv];

/**
 * Streams through the whole file and checks it, so that a wrong or damaged one throws
 * `ImportFileError` before anything is imported. The file must stay in place for `issues()`.
 */
export async function openImportFile(path: string, options: ImportOptions): Promise<ImportSource> {
  assertTimezone(options.timezone);
  const { format, readDrafts } = recognise(await openTextFile(path));
  const survey = await surveyFile(readDrafts(), options);
  if (survey.total === 0) {
    throw new ImportFileError(
      survey.skipped > 0
        ? 'No row in the file has a title, so there is nothing to import.'
        : 'The file has a header but no issues.',
    );
  }
  return {
    format: format.name,
    total: survey.total,
    skipped: survey.skipped,
    statuses: [...survey.statuses.values()],
    labels: [...survey.labels.values()].sort(),
    highest_number: survey.highestNumber,
    warnings: survey.warnings,
    async *issues() {
      for await (const record of checkRecords(readDrafts())) yield toSourceIssue(record, survey);
    },
  };
}

function recognise(file: TextFile): { format: FileFormat; readDrafts: DraftReader } {
  refuseStructuredText(file.head);
  for (const format of FORMATS) {
    const readDrafts = format.recognise(file);
    if (readDrafts) return { format, readDrafts };
  }
  throw explainUnrecognised(file.head);
}

function assertTimezone(timeZone: string): void {
  try {
    new Intl.DateTimeFormat('en', { timeZone }).format();
  } catch {
    throw new ImportFileError(
      `${excerpt(timeZone)} is not a time zone. Use one like Europe/Paris.`,
    );
  }
}

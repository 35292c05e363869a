import { rm } from 'node:fs/promises';
import { derivedId, Issue, Refusal, Trash } from '@slipway/shared-types';
import type { z } from 'zod';
import { codeOf } from '../../core/config/start-error';
import type { RowJob } from '../../core/jobs/job';
import type { Services } from '../../core/services';
import { openImportFile } from '../../integrations/importers/open-import-file';
import { ImportFileError, type SourceIssue } from '../../integrations/importers/source';
import { endImport, importIssues, importVocabulary, type importedIssue } from './import-mutations';
import { importFilePath, ImportRow } from './import-row';

const ISSUES_PER_STEP = 100;
const TEXT_PER_STEP = 2_000_000;
const LABELS_PER_STEP = 50;
const BEHIND_PEOPLE = { isBackground: true };

type ImportedIssue = z.input<typeof importedIssue>;

/** The issue that has each number. The trash is read twice, in case an issue is on its way there or back. */
async function takenNumbers(
  { tables }: Services,
  { workspace_id, project_id }: ImportRow,
): Promise<Map<number, string>> {
  const inProject = { workspace_id, project_id };
  const inTrash = async (): Promise<Issue[]> =>
    (await tables.find(Trash, { ...inProject, entity: Issue.name })).map(
      (trash) => trash.row as Issue,
    );
  const trashed = await inTrash();
  const live = await tables.find(Issue, inProject, {
    projection: { _id: 0, id: 1, sequence_id: 1 },
  });
  return new Map(
    [...trashed, ...live, ...(await inTrash())].map((issue) => [issue.sequence_id, issue.id]),
  );
}

async function* stepsOf(issues: AsyncIterable<SourceIssue>): AsyncGenerator<SourceIssue[]> {
  let step: SourceIssue[] = [];
  let text = 0;
  for await (const issue of issues) {
    step.push(issue);
    text += issue.description_html.length;
    if (step.length < ISSUES_PER_STEP && text < TEXT_PER_STEP) continue;
    yield step;
    [step, text] = [[], 0];
  }
  if (step.length > 0) yield step;
}

/** Gives further warnings, or nothing if it was stopped half way. */
async function bringIn(
  services: Services,
  row: ImportRow,
  stopping: AbortSignal,
): Promise<string[] | undefined> {
  const { pipeline, settings } = services;
  const { id, project_id } = row;
  const actor = { workspace_id: row.workspace_id, user_id: row.initiator_id };
  const source = await openImportFile(importFilePath(settings, id), row.options);

  await pipeline.mutate(
    actor,
    importVocabulary,
    { id, project_id, statuses: source.statuses, labels: [] },
    BEHIND_PEOPLE,
  );
  for (let start = 0; start < source.labels.length; start += LABELS_PER_STEP) {
    const labels = source.labels.slice(start, start + LABELS_PER_STEP);
    await pipeline.mutate(
      actor,
      importVocabulary,
      { id, project_id, statuses: [], labels },
      BEHIND_PEOPLE,
    );
  }

  const taken = await takenNumbers(services, row);
  const present = new Set(taken.values());
  let renumbered = 0;
  function place({
    line: _line,
    external_id,
    number,
    status,
    ...issue
  }: SourceIssue): ImportedIssue {
    const issueId = derivedId('import', project_id, external_id);
    const isKept = number !== null && (taken.get(number) ?? issueId) === issueId;
    if (isKept) taken.set(number, issueId);
    else if (number !== null && !present.has(issueId)) renumbered += 1;
    return {
      ...issue,
      id: issueId,
      sequence_id: isKept ? number : 0,
      status: status?.name ?? null,
    };
  }

  let position = 0;
  for await (const step of stepsOf(source.issues())) {
    if (stopping.aborted) return undefined;
    const from = Math.max(position, row.counts.processed);
    const issues = step.slice(from - position).map(place);
    position += step.length;
    if (issues.length > 0)
      await pipeline.mutate(actor, importIssues, { id, project_id, from, issues }, BEHIND_PEOPLE);
  }
  if (renumbered === 0) return [];
  return [
    `${renumbered} of the issues got a new number, because another issue of this project has theirs.`,
  ];
}

/** The reason to give up, or nothing for an outage, after which the import goes on. */
function reasonOf(error: unknown, { report }: Services): string | undefined {
  if (error instanceof Refusal) return error.code === 'unavailable' ? undefined : error.message;
  if (error instanceof ImportFileError) return error.message;
  if (codeOf(error) === 'ENOENT')
    return 'The uploaded file is no longer on the server. Import it again.';
  if (error instanceof Error && error.name.startsWith('Mongo')) return undefined;
  report(error);
  return 'The server failed at this import. The fault is in its log.';
}

export const importJob: RowJob<ImportRow> = {
  name: 'import',
  entity: ImportRow,
  where: { end_time: null },
  async runFor(services, row, stopping) {
    const actor = { workspace_id: row.workspace_id, user_id: row.initiator_id };
    let ending: { error: string | null; warnings: string[] };
    try {
      const warnings = await bringIn(services, row, stopping);
      if (!warnings) return;
      ending = { error: null, warnings };
    } catch (error) {
      const reason = reasonOf(error, services);
      if (reason === undefined) throw error;
      ending = { error: reason, warnings: [] };
    }
    await services.pipeline.mutate(actor, endImport, { id: row.id, ...ending });
    await rm(importFilePath(services.settings, row.id), { force: true });
  },
};

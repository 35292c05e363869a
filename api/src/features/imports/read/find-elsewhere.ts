import { can, compareText, Issue } from '@slipway/shared-types';
import type { Reader } from '../../../core/reads/reader';
import {
  externalIdOf,
  identifierIn,
  type IssueElsewhere,
} from '../../../integrations/importers/own/export-format';
import { slicesOf, type Run } from '../import-step';
import { Receipt } from '../receipts';
import { importedId, type Survey } from './survey';

const LOOK_UPS = 1000;

/** By key, what earlier imports have made of these issues: in this project, or else the latest. */
async function copiesOf(
  { services, job }: Run,
  reader: Reader,
  issues: IssueElsewhere[],
): Promise<Map<string, string>> {
  const { workspace_id } = job;
  const sourceIds = new Map(issues.map(({ key, id }) => [key, externalIdOf(id)]));
  const readable = [...reader.rights.projects.keys()].filter((id) =>
    can.readProject(reader.rights, id),
  );
  const receipts = await services.tables.find(Receipt, {
    project_id: { $in: readable },
    key: { $in: [...sourceIds.keys()], $gt: '' },
    workspace_id,
  });
  const isHere = (receipt: Receipt): number => Number(receipt.project_id === job.project_id);
  return new Map(
    receipts
      .filter(
        ({ id, project_id, key = '' }) => id === importedId(project_id, sourceIds.get(key) ?? ''),
      )
      .sort((a, b) => isHere(a) - isHere(b) || compareText(a.created_at, b.created_at))
      .map(({ key = '', id }) => [key, id]),
  );
}

/**
 * Adds to the survey the issues that an export names outside this project, as far as the importing
 * user may read them. One that another part of the export brings has its id before it is here, so
 * the order of the imports does not matter.
 */
export async function findElsewhere(run: Run, survey: Survey): Promise<void> {
  if (survey.elsewhere.length === 0) return;
  const { services, job } = run;
  const reader = await services.access.freshReaderOf(job.workspace_id, job.initiator_id);
  const targets = new Map(job.siblings?.map(({ source, project_id }) => [source, project_id]));
  for (const issues of slicesOf(survey.elsewhere, LOOK_UPS)) {
    const copies = await copiesOf(run, reader, issues);
    const found = await reader.getMany(
      Issue,
      issues.map(({ id }) => id),
    );
    const originals = new Map(found.map((issue) => [issue.id, issue]));

    function idHere({ key, id, is_exported }: IssueElsewhere): string | undefined {
      const [original, copy] = [originals.get(id), copies.get(key)];
      const target = is_exported && targets.get(identifierIn(key));
      if (target)
        return original?.project_id === target ? id : importedId(target, externalIdOf(id));
      return survey.isHome ? (original?.id ?? copy) : (copy ?? original?.id);
    }

    for (const issue of issues) {
      const id = idHere(issue);
      if (!id || survey.issueIds.has(issue.key)) continue;
      survey.issueIds.set(issue.key, id);
      survey.foreignKeys.add(issue.key);
    }
  }
}

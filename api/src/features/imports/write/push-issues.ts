import { Activity, documentName, Issue, Trash } from '@slipway/shared-types';
import type { SourceIssue } from '../../../integrations/importers/source';
import type { Run } from '../import-step';
import { usableNumber } from '../read/survey';
import { Receipt } from '../receipts';
import type { Push } from './translate-fields';
import { translateIssue, type Translated } from './translate-issue';
import { writeIssues } from './write-issues';

/** A step holds up its workspace's other writes, so it is kept to about this many plain issues. */
const STEP_WEIGHT = 100;
const TEXT_PER_WEIGHT = 20_000;
/** A description with mentions or references is parsed while it is written. */
const MARKED_WEIGHT = 10;

/** The issue that has each number. The trash is read twice, in case an issue is on its way there or back. */
export async function takenNumbers({
  services: { tables },
  job,
}: Run): Promise<Map<number, string>> {
  const inProject = { workspace_id: job.workspace_id, project_id: job.project_id };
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

function weightOf({ html, parts, history }: Translated): number {
  const marks = /data-type="(mention|reference)"/.test(html) ? MARKED_WEIGHT : 0;
  return 1 + parts.length + history.length / 4 + marks + html.length / TEXT_PER_WEIGHT;
}

/**
 * A description is a shared document, so a changed one is edited into it ahead of the step. One that
 * a person has edited, which its history tells, is kept.
 */
async function refreshDescriptions({ services, job }: Run, issues: Translated[]): Promise<void> {
  const { tables, documents } = services;
  const { workspace_id, project_id } = job;
  const receipts = await tables.getMany(
    Receipt,
    workspace_id,
    issues.map(({ id }) => id),
  );
  if (receipts.length === 0) return;
  const isEdited = async (ids: string[]): Promise<Set<string>> => {
    const edits = await tables.find(Activity, {
      workspace_id,
      issue_id: { $in: ids },
      field: 'description',
    });
    // An entry that came with the issue is dated before it was written.
    const madeHere = edits.filter((edit) => edit.created_at === edit.updated_at);
    return new Set(madeHere.map((edit) => edit.issue_id));
  };
  const edited = await isEdited(receipts.map(({ id }) => id));
  for (const issue of issues) {
    const receipt = receipts.find(({ id }) => id === issue.id);
    if (!receipt || issue.is_own || (!issue.version && !job.config)) continue;
    if (edited.has(issue.id)) issue.description = 'kept';
    if (edited.has(issue.id) || (receipt.given?.['description'] ?? '') === issue.version) continue;
    if ((await tables.get(Issue, workspace_id, issue.id))?.project_id !== project_id) continue;
    const name = documentName(Issue, issue.id);
    await documents.saver.save(name);
    issue.description = (await isEdited([issue.id])).size > 0 ? 'kept' : 'replaced';
    if (issue.description === 'replaced' && !job.is_dry_run)
      await documents.replaceHtml(name, issue.html, job.initiator_id, { isImported: true });
  }
}

/** Writes the issues that the run has not dealt with yet. Each keeps its number where that is free. */
export async function pushIssues(push: Push): Promise<void> {
  const taken = await takenNumbers(push);
  function place(issue: SourceIssue): Pick<Translated, 'id' | 'sequence_id' | 'lost_number'> {
    const id = push.survey.idOf(issue.external_id);
    const number = usableNumber(issue.number);
    if (number === null) return { id, sequence_id: 0 };
    if ((taken.get(number) ?? id) !== id) return { id, sequence_id: 0, lost_number: number };
    taken.set(number, id);
    return { id, sequence_id: number };
  }

  let from = push.job.counts.processed;
  let issues: Translated[] = [];
  let weight = 0;
  async function write(): Promise<void> {
    await refreshDescriptions(push, issues);
    await writeIssues(push, { from, issues });
    [from, issues, weight] = [from + issues.length, [], 0];
  }

  let position = 0;
  for await (const source of push.pulled.issues()) {
    push.signal.throwIfAborted();
    const placed = place(source);
    if ((position += 1) <= push.job.counts.processed) continue;
    const issue = await translateIssue(push, source, placed);
    issues.push(issue);
    if ((weight += weightOf(issue)) >= STEP_WEIGHT) await write();
  }
  if (issues.length > 0) await write();
}

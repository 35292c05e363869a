import {
  Activity,
  BLANK_ISSUE,
  defaultTypeId,
  demandState,
  derivedId,
  documentName,
  findState,
  Issue,
  IssueType,
  knownLabels,
  knownPlanning,
  RANK_STEP,
  rankAtEnd,
  tidyValues,
  Trash,
} from '@slipway/shared-types';
import { defineStep, type Step } from '../import-step';
import { Receipt } from '../receipts';
import { flatten, mergeIssue } from './merge-issue';
import type { GivenFields } from './translate-fields';
import type { Translated } from './translate-issue';
import { writeParts } from './write-parts';

/** Without what people have deleted from the project since the run began. */
function stillThere({ tx, job }: Step, given: GivenFields): GivenFields {
  if (job.is_dry_run) return given;
  const { project_id } = job;
  const {
    state_id,
    label_ids,
    type_id,
    cycle_id = null,
    module_ids = [],
    estimate_point = null,
  } = given;
  const planning = knownPlanning(tx, { project_id, cycle_id, module_ids, estimate_point });
  return {
    ...given,
    state_id: state_id && findState(tx, project_id, state_id)?.id,
    label_ids: label_ids && knownLabels(tx, project_id, label_ids),
    type_id: type_id && tx.get(IssueType, type_id)?.id,
    cycle_id: given.cycle_id && planning.cycle_id,
    module_ids: given.module_ids && planning.module_ids,
    estimate_point: given.estimate_point && planning.estimate_point,
  };
}

/** Each entry is dated as in the source, and as updated now, which tells it from one made here. */
function writeHistory({ tx, job }: Step, { id: issue_id, history }: Translated): void {
  const { workspace_id, now: updated_at } = tx.context;
  const place = { workspace_id, project_id: job.project_id, issue_id, seq: 0, updated_at };
  for (const [index, change] of history.entries()) {
    // The history of a removed import may still be on its way out.
    const id = derivedId(issue_id, 'history', job.id, job.run ?? 0, index);
    const after = { ...change, ...place, id, created_by: change.actor, updated_by: change.actor };
    tx.adopt({ entity: Activity, id, before: undefined, after });
  }
}

/** History comes once, with the issue, whose receipt says how many entries came. */
function countHistory(
  step: Step,
  { history, title: name }: Translated,
  outcome: 'imported' | 'existing',
  receipt: Receipt | undefined,
): void {
  if (history.length === 0) return;
  const came = Math.min(history.length, Number(receipt?.given?.['history'] ?? history.length));
  step.count('history', outcome, came);
  if (came === history.length) return;
  const reason = 'History comes once, with the issue, so its newer entries were left out.';
  step.note({ outcome: 'skipped', kind: 'history', name, reason });
  // The note has counted one of them.
  step.count('history', 'skipped', history.length - came - 1);
}

/** Workflows and required properties are for work that is done here, so they are not asked. */
function createIssue(step: Step, source: Translated, sort_order: number): void {
  const { tx, job } = step;
  const { project_id } = job;
  const { id, sequence_id, lost_number, author_id, fields, created_at, updated_at, completed_at } =
    source;
  const state =
    (fields.state_id && findState(tx, project_id, fields.state_id)) || demandState(tx, project_id);
  const lastChange = updated_at ?? completed_at ?? created_at ?? tx.context.now;
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  tx.create(Issue, {
    ...BLANK_ISSUE,
    ...(Object.fromEntries(given) as GivenFields),
    id,
    project_id,
    sequence_id,
    sort_order:
      source.sort_order === undefined ? sort_order : source.sort_order + (job.rank_offset ?? 0),
    state_id: state.id,
    type_id: fields.type_id ?? defaultTypeId(tx, project_id),
    property_values: tidyValues(fields.property_values ?? {}),
    subscriber_ids: source.subscriber_ids,
    completed_at: state.group === 'completed' ? (completed_at ?? lastChange) : null,
    created_at: created_at ?? lastChange,
    updated_at: lastChange,
    created_by: author_id,
    updated_by: source.editor_id ?? author_id,
  });
  writeHistory(step, source);
  tx.seeds.push({ name: documentName(Issue, id), project_id, html: source.html });
  step.receive(Issue, id, {
    key: source.key,
    stamp: lastChange,
    given: { ...flatten(fields), description: source.version, history: source.history.length },
  });
  if (!lost_number) return;
  step.add('renumbered');
  const reason = `It gets a new number, because another issue of this project has ${lost_number}.`;
  step.note({ outcome: 'changed', kind: 'issues', name: source.title, reason });
}

function leaveAlone(
  step: Step,
  { title: name, parts, is_own }: Translated,
  issue: Issue | undefined,
): void {
  for (const { kind } of parts) step.count(kind, 'existing');
  if (is_own) return;
  const reason = issue
    ? 'It was moved to another project, and is left as it is.'
    : 'It was deleted here, and stays deleted.';
  step.note({ outcome: 'kept', kind: 'issues', name, reason });
}

function writeIssue(step: Step, given: Translated, sortOrder: number): void {
  const { tx, job } = step;
  const source = { ...given, fields: stillThere(step, given.fields) };
  const [issue, trash, receipt] = [
    tx.get(Issue, source.id),
    tx.get(Trash, source.id),
    tx.get(Receipt, source.id),
  ];
  const outcome = issue || trash || receipt ? 'existing' : 'imported';
  step.count('issues', outcome);
  if (given.fields.estimate_point) step.count('estimates', outcome);
  countHistory(step, source, outcome, receipt);
  for (const note of source.notes) step.note(note);

  if (outcome === 'imported') createIssue(step, source, sortOrder);
  else if (issue?.project_id === job.project_id && !source.is_own)
    mergeIssue(step, issue, source, receipt);
  else return leaveAlone(step, source, issue);
  writeParts(step, source.id, source.parts, source.created_at ?? tx.context.now);
}

/** The issues and the count of them commit together, so a resumed import skips exactly those. */
export const writeIssues = defineStep<{ from: number; issues: Translated[] }>(
  'import.issues',
  (step, { from, issues }) => {
    const { tx, job, progress } = step;
    if (job.counts.processed !== from) return;
    const firstRank = rankAtEnd(tx, job.project_id, 'last');
    // Asking for all of them first lets the server read them in one go.
    for (const { id } of issues)
      [tx.get(Issue, id), tx.get(Trash, id), tx.get(Receipt, id)].some(Boolean);
    for (const [index, issue] of issues.entries())
      writeIssue(step, issue, firstRank + index * RANK_STEP);
    progress.counts = { ...job.counts, processed: from + issues.length };
  },
);

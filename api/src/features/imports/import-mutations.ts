import {
  can,
  createIssue,
  createLabel,
  createState,
  demandState,
  derivedId,
  fields,
  inProject,
  Issue,
  issueSchema,
  Label,
  newIssue,
  notFound,
  RANK_STEP,
  rankAtEnd,
  Refusal,
  State,
  stateGroup,
  Trash,
  type Transaction,
} from '@slipway/shared-types';
import { z } from 'zod';
import { AS_SYSTEM, defineServerMutation } from '../../core/pipeline/server-transaction';
import { reserveNumbers } from '../issues/issue-numbers';
import { importOptions, ImportRow } from './import-row';

function importOf(tx: Transaction, id: string): ImportRow {
  const row = tx.get(ImportRow, id);
  if (!row) throw notFound(ImportRow.noun);
  return row;
}

/** Each step is the importing user's, so an import ends when they may no longer do it. */
const mayImport = inProject(can.manageProject);

const ofImport = z.object({ id: fields.id, project_id: fields.id });

export const startImport = defineServerMutation({
  name: 'import.start',
  args: ofImport.extend({
    file_name: z.string(),
    format: z.string(),
    options: importOptions,
    total: z.int(),
    skipped: z.int(),
    warnings: z.array(z.string()),
    highest_number: z.int(),
  }),
  policy: mayImport,
  run(tx, { total, skipped, highest_number, ...given }) {
    if (
      tx.list(ImportRow, { where: { project_id: given.project_id, end_time: null } }).length > 0
    ) {
      throw new Refusal(
        'conflict',
        'Another import into this project is running. Wait for it to end.',
      );
    }
    reserveNumbers(tx, given.project_id, highest_number);
    tx.create(ImportRow, {
      ...given,
      initiator_id: tx.context.actor_id,
      status: 'initiated',
      counts: { total, skipped, processed: 0, issues: 0, existing: 0, states: 0, labels: 0 },
      error: null,
      end_time: null,
    });
  },
});

/** Finds rows by name as the project does: whatever the case. */
function byName<R extends { name: string }>(rows: readonly R[]): (name: string) => R | undefined {
  const found = new Map(rows.map((row) => [fields.nameKey(row.name), row]));
  return (name) => found.get(fields.nameKey(name));
}

function statesByName(tx: Transaction, project_id: string): (name: string) => State | undefined {
  return byName(tx.list(State, { where: { project_id, replaced_by: null } }));
}

export const importVocabulary = defineServerMutation({
  name: 'import.vocabulary',
  args: ofImport.extend({
    statuses: z.array(z.object({ name: fields.name, group: stateGroup })),
    labels: z.array(fields.name),
  }),
  policy: mayImport,
  run(tx, { id, project_id, statuses, labels }) {
    const row = importOf(tx, id);
    const counts = { ...row.counts };
    for (const status of statuses) {
      if (statesByName(tx, project_id)(status.name)) continue;
      createState.run(tx, { id: derivedId(id, 'state', status.name), project_id, ...status });
      counts.states += 1;
    }
    const known = new Set(
      tx.list(Label, { where: { project_id } }).map((label) => fields.nameKey(label.name)),
    );
    for (const name of labels) {
      if (known.has(fields.nameKey(name))) continue;
      known.add(fields.nameKey(name));
      createLabel.run(tx, { id: derivedId(id, 'label', name), project_id, name });
      counts.labels += 1;
    }
    tx.update(ImportRow, row, { counts, status: 'pushing' });
  },
});

export const importedIssue = newIssue
  .pick({ name: true, description_html: true, priority: true, start_date: true, target_date: true })
  .extend({
    id: fields.id,
    /** 0 for the next free number. */
    sequence_id: issueSchema.shape.sequence_id,
    status: z.string().nullable(),
    labels: z.array(z.string()),
    created_at: fields.instant.nullable(),
    updated_at: fields.instant.nullable(),
    completed_at: fields.instant.nullable(),
  });

/** The issues and the count of them commit together, so a resumed import skips exactly those. */
export const importIssues = defineServerMutation({
  name: 'import.issues',
  args: ofImport.extend({ from: z.int(), issues: z.array(importedIssue) }),
  policy: mayImport,
  run(tx, { id, project_id, from, issues }) {
    const row = importOf(tx, id);
    const isThere = issues.map((issue) =>
      [tx.get(Issue, issue.id), tx.get(Trash, issue.id)].some(Boolean),
    );
    const fresh = issues.filter((_, index) => !isThere[index]);
    const stateNamed = statesByName(tx, project_id);
    const labelNamed = byName(tx.list(Label, { where: { project_id } }));
    const firstRank = rankAtEnd(tx, project_id, 'last');
    if (row.counts.processed !== from) return;

    for (const [index, source] of fresh.entries()) {
      const { sequence_id, status, labels, created_at, updated_at, completed_at, ...given } =
        source;
      const state = (status && stateNamed(status)) || demandState(tx, project_id);
      const label_ids = [...new Set(labels.flatMap((name) => labelNamed(name)?.id ?? []))];
      const sort_order = firstRank + index * RANK_STEP;
      createIssue.run(tx, { ...given, project_id, state_id: state.id, label_ids, sort_order });

      const issue = tx.read(Issue, given.id);
      const lastChange = updated_at ?? completed_at ?? created_at ?? issue.updated_at;
      tx.put(Issue, {
        ...issue,
        sequence_id,
        subscriber_ids: [],
        created_at: created_at ?? lastChange,
        updated_at: lastChange,
        completed_at: issue.completed_at && (completed_at ?? lastChange),
      });
    }

    const { counts } = row;
    tx.update(ImportRow, row, {
      counts: {
        ...counts,
        processed: from + issues.length,
        issues: counts.issues + fresh.length,
        existing: counts.existing + issues.length - fresh.length,
      },
    });
  },
});

export const endImport = defineServerMutation({
  name: 'import.end',
  args: z.object({ id: fields.id, error: z.string().nullable(), warnings: z.array(z.string()) }),
  ...AS_SYSTEM,
  run(tx, { id, error, warnings }) {
    const row = importOf(tx, id);
    if (row.end_time) return;
    const status = error === null ? 'finished' : 'error';
    tx.update(ImportRow, row, {
      status,
      error,
      warnings: [...row.warnings, ...warnings],
      end_time: tx.context.now,
    });
  },
});

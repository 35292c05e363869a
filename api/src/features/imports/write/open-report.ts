import { importedKind, type ImportedKind } from '@slipway/shared-types';
import { defineStep, NO_TALLY, slicesOf } from '../import-step';
import { noteStore } from '../import-stores';
import { reportStaff } from '../whole-exports/project-staff';
import type { ResolvedTie } from './push-ties';
import type { Push } from './translate-fields';
import { shorten } from '../../../integrations/importers/excerpt';

const NOTES_PER_WRITE = 1000;

const openReport = defineStep<{ push: Push; ties: ResolvedTie[] }>(
  'import.report',
  (step, { push, ties }) => {
    const { job, report, progress } = step;
    const { survey, terms, pulled } = push;
    const parents = ties.filter((tie) => tie.type === 'parent').length;
    const held: Partial<Record<ImportedKind, number>> = {
      ...survey.parts,
      ...terms.counts,
      issues: survey.total,
      parents,
      relations: ties.length - parents,
    };
    for (const kind of importedKind.options) {
      const source = held[kind] ?? 0;
      const tally = { ...NO_TALLY, ...report[kind], source };
      if (kind in terms.counts)
        tally.existing = Math.max(0, source - tally.imported - tally.skipped);
      if (source > 0 || kind === 'issues') report[kind] = tally;
    }
    // A job that an earlier version began has dealt with some issues already.
    step.count('issues', 'imported', job.counts.issues);
    step.count('issues', 'existing', job.counts.existing);
    for (const outcome of ['source', 'skipped'] as const) {
      step.count('issues', outcome, pulled.unnamedSkips);
      for (const { kind } of survey.skips) step.count(kind, outcome);
    }

    const staff = pulled.catalogs[0]?.staff;
    if (staff && job.is_new_project) reportStaff(step, staff);

    const warnings = [...survey.warnings];
    const given = report.issues?.source ?? 0;
    if (pulled.announced !== null && pulled.announced > given)
      warnings.push(
        `The source counted ${pulled.announced} issues but handed over ${given}. The others may be hidden from this account.`,
      );
    const counts = { ...job.counts, total: survey.total };
    Object.assign(progress, { status: 'pushing', counts, statuses: terms.statuses, warnings });
  },
);

/** Enters what the source holds, and what it has left out, before the first issue is written. */
export async function reportSource(push: Push, ties: ResolvedTie[]): Promise<void> {
  const { workspace_id, id: import_id, run = 0 } = push.job;
  const notes = push.services.database.collection(noteStore);
  const owner = { workspace_id, import_id, run, is_of_source: true };
  await notes.deleteMany(owner);
  for (const skips of slicesOf(push.survey.skips, NOTES_PER_WRITE)) {
    await notes.insertMany(
      skips.map((skip) => ({
        ...skip,
        name: shorten(skip.name, 300),
        outcome: 'skipped',
        ...owner,
      })),
    );
  }
  await openReport(push, { push, ties });
}

import {
  enableIssueTypes,
  importedKind,
  Issue,
  Project,
  rankAtEnd,
  type ImportedKind,
  type MappedStatus,
} from '@slipway/shared-types';
import { reserveNumbers } from '../../issues/issue-numbers';
import { attempt, defineStep, slicesOf, type Run } from '../import-step';
import type { Survey } from '../read/survey';
import { estimateTerms } from './estimate-terms';
import { peopleTerms } from './people-terms';
import { labelTerms, planTerms, stateTerms } from './plain-terms';
import { Vocabulary, type Term, type TermKind } from './term';
import { defaultTypeOf, describeType, firstTypeId, typeTerms } from './type-terms';

const TERMS_PER_STEP = 50;

export interface Terms {
  vocabulary: Vocabulary;
  statuses: MappedStatus[];
  defaultTypeId: string;
  /** How many of each kind the source has. */
  counts: Partial<Record<ImportedKind, number>>;
}

/** Estimates are counted by issue, and options not at all. */
function countedAs(kind: TermKind): ImportedKind | undefined {
  return kind === 'estimates' ? undefined : importedKind.safeParse(kind).data;
}

/** Switches on the features that the source uses, and keeps its numbers from being given out. */
const prepareProject = defineStep<Survey>('import.prepare', ({ tx, job, progress }, survey) => {
  const project = tx.read(Project, job.project_id);
  reserveNumbers(tx, project.id, survey.highestNumber);
  if (survey.lowestRank !== undefined && !job.is_dry_run && job.rank_offset === undefined) {
    const isEmpty = tx.list(Issue, { where: { project_id: project.id }, limit: 1 }).length === 0;
    progress.rank_offset = isEmpty ? 0 : rankAtEnd(tx, project.id, 'last') - survey.lowestRank;
  }
  if (!job.is_new_project)
    tx.update(Project, project, {
      cycle_view: project.cycle_view || survey.cycles.size > 0,
      module_view: project.module_view || survey.modules.size > 0,
      is_time_tracking_enabled: project.is_time_tracking_enabled || Boolean(survey.parts.worklogs),
    });
  if (project.is_issue_type_enabled || survey.types.size + survey.fields.size === 0) return;
  enableIssueTypes.run(tx, { project_id: project.id, new_id: firstTypeId(project.id) });
  describeType(tx, job, survey, firstTypeId(project.id), defaultTypeOf(survey));
});

const createTerms = defineStep<Term[]>('import.vocabulary', (step, terms) => {
  // Asking for all of them first lets the server read them in one go.
  for (const { entity, id } of terms) step.tx.get(entity, id);
  for (const { kind, name, entity, id, create } of terms) {
    // The import of another project may have made the same placeholder meanwhile.
    if (step.tx.get(entity, id)) continue;
    const counted = countedAs(kind);
    const reason = step.job.is_dry_run || !create ? undefined : attempt(step.tx, create);
    if (reason && counted) step.note({ outcome: 'skipped', kind: counted, name, reason });
    if (reason) continue;
    step.receive(entity, id);
    if (counted) step.count(counted, 'imported');
  }
});

async function findTerms(
  run: Run,
  survey: Survey,
): Promise<Omit<Terms, 'vocabulary' | 'counts'> & { terms: Term[] }> {
  const { terms: states, statuses } = await stateTerms(run, survey);
  const people = await peopleTerms(run, survey);
  const peopleHere = new Vocabulary(people);
  const { terms: types, defaultTypeId } = await typeTerms(run, survey, peopleHere);
  const terms = [
    states,
    people,
    await labelTerms(run, survey),
    await planTerms(run, survey, peopleHere),
    await estimateTerms(run, survey),
    types,
  ].flat();
  return { terms, statuses, defaultTypeId };
}

/** Creates what the issues will refer to. Doing it again after a crash creates only the rest. */
export async function settleTerms(run: Run, survey: Survey, isFirstTime: boolean): Promise<Terms> {
  const planned = await findTerms(run, survey);
  if (isFirstTime) {
    await prepareProject(run, survey);
    const missing = planned.terms.filter((term) => term.create);
    for (const terms of slicesOf(missing, TERMS_PER_STEP)) await createTerms(run, terms);
  }
  const counts: Terms['counts'] = {};
  for (const { kind } of planned.terms) {
    const counted = countedAs(kind);
    if (counted) counts[counted] = (counts[counted] ?? 0) + 1;
  }
  if (run.job.is_dry_run) return { ...planned, counts, vocabulary: new Vocabulary(planned.terms) };
  // Someone may have made a namesake meanwhile.
  const { terms, ...found } = await findTerms(run, survey);
  const absent = new Set(terms.flatMap((term) => (term.create ? term.id : [])));
  return {
    ...found,
    counts,
    vocabulary: new Vocabulary(terms.filter((term) => !absent.has(term.id))),
  };
}

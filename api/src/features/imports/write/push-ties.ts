import {
  Issue,
  IssueRelation,
  parentProblem,
  relateIssues,
  storedRelation,
  Trash,
  type Entity,
  type RelationType,
} from '@slipway/shared-types';
import { attempt, defineStep, slicesOf, type Run, type Step } from '../import-step';
import type { Survey, Tie } from '../read/survey';
import { Receipt } from '../receipts';

const TIES_PER_STEP = 50;
const LOOK_UPS = 1000;
const LEFT_TO_OTHER =
  'Some of its relations lead to projects that had not been imported yet. Their imports make them, and count them.';

export interface ResolvedTie extends Tie {
  other_id: string | undefined;
  /** The other issue is not this import's. */
  is_foreign: boolean;
}

/** An end may have come with an earlier file of the same export. */
async function earlierIssues(
  { services: { tables }, job }: Run,
  survey: Survey,
): Promise<Map<string, string>> {
  const { workspace_id, project_id } = job;
  const unknown = new Set(
    survey.ties.map(({ other }) => other).filter((ref) => !survey.issueIds.has(ref)),
  );
  const found = new Map<string, string>();
  for (const refs of slicesOf([...unknown], LOOK_UPS)) {
    const keyed = await tables.find(Receipt, {
      project_id,
      key: { $in: refs, $gt: '' },
      workspace_id,
    });
    for (const { key = '', id } of keyed) found.set(key, id);
    const issues = await tables.getMany(
      Issue,
      workspace_id,
      refs.map((ref) => survey.idOf(ref)),
    );
    const ids = new Set(issues.map(({ id }) => id));
    for (const ref of refs) if (ids.has(survey.idOf(ref))) found.set(ref, survey.idOf(ref));
  }
  return found;
}

/** A relation that the source gives on both of its ends counts once. */
export async function resolveTies(run: Run, survey: Survey): Promise<ResolvedTie[]> {
  const earlier = await earlierIssues(run, survey);
  const seen = new Set<string>();
  return survey.ties.flatMap((tie) => {
    const other_id = survey.issueIds.get(tie.other) ?? earlier.get(tie.other);
    if (other_id && tie.type !== 'parent') {
      const { id, issue_id } = storedRelation(tie.issue_id, tie.type, other_id);
      if (seen.has(id + issue_id)) return [];
      seen.add(id + issue_id);
    }
    return { ...tie, other_id, is_foreign: survey.foreignKeys.has(tie.other) };
  });
}

type Outcome = 'imported' | 'existing' | { outcome: 'skipped' | 'kept'; reason: string };

function writeParent({ tx, job }: Step, issueId: string, parent_id: string): Outcome {
  const [issue, receipt, parent] = [
    tx.get(Issue, issueId),
    tx.get(Receipt, issueId),
    tx.get(Issue, parent_id),
  ];
  if (!issue) return job.is_dry_run && !receipt ? 'imported' : 'existing';
  if (issue.parent_id === parent_id) return 'existing';
  if (issue.parent_id !== (receipt?.given?.['parent_id'] ?? null))
    return { outcome: 'kept', reason: 'Its parent was changed here, and the change is kept.' };
  if (!parent && job.is_dry_run && !tx.get(Receipt, parent_id)) return 'imported';
  const reason = parent
    ? parentProblem(tx, { ...issue, parent_id })
    : 'The parent has been deleted here.';
  if (reason) return { outcome: 'skipped', reason };
  tx.put(Issue, { ...issue, parent_id });
  if (receipt) tx.update(Receipt, receipt, { given: { ...receipt.given, parent_id } });
  return 'imported';
}

function writeRelation(
  step: Step,
  issue_id: string,
  relation_type: RelationType,
  otherId: string,
): Outcome {
  const { tx, job } = step;
  const { id, issue_id: first } = storedRelation(issue_id, relation_type, otherId);
  const [standing, receipt] = [tx.get(IssueRelation, id), tx.get(Receipt, id)];
  const isWhole = [issue_id, otherId].map((end) => tx.get(Issue, end)).every(Boolean);
  if (standing?.issue_id === first) return 'existing';
  if (receipt && !standing)
    return { outcome: 'kept', reason: 'It was removed here, and stays removed.' };
  if (!isWhole && job.is_dry_run) return 'imported';
  if (!isWhole) return { outcome: 'skipped', reason: 'One of its issues has been deleted here.' };
  const args = { issue_id, relation_type, issue_ids: [otherId] };
  const reason = attempt(tx, (scratch) => {
    relateIssues.policy(scratch, args);
    relateIssues.run(scratch, args);
  });
  if (reason) return { outcome: 'skipped', reason };
  step.receive(IssueRelation, id);
  return 'imported';
}

function writeTie(step: Step, { issue_id, type, other_id }: ResolvedTie): Outcome {
  if (!other_id)
    return {
      outcome: 'skipped',
      reason: 'The other issue is in neither this import nor an earlier one.',
    };
  return type === 'parent'
    ? writeParent(step, issue_id, other_id)
    : writeRelation(step, issue_id, type, other_id);
}

/** The import of the other project has not got to that issue, and makes the relation when it has. */
function isLeftToOther({ tx, job }: Step, { type, other_id, is_foreign }: ResolvedTie): boolean {
  if (!is_foreign || !other_id || type === 'parent' || job.is_dry_run) return false;
  return [Issue, Trash, Receipt].every((entity: Entity) => !tx.get(entity, other_id));
}

const writeTies = defineStep<{ from: number; ties: ResolvedTie[] }>(
  'import.ties',
  (step, { from, ties }) => {
    if ((step.job.ties ?? 0) !== from) return;
    for (const tie of ties) {
      const kind = tie.type === 'parent' ? 'parents' : 'relations';
      if (isLeftToOther(step, tie)) {
        step.count(kind, 'source', -1);
        step.progress.warnings = [...new Set([...step.job.warnings, LEFT_TO_OTHER])];
        continue;
      }
      const result = writeTie(step, tie);
      if (typeof result === 'string') step.count(kind, result);
      else
        step.note({
          ...result,
          kind,
          name: `${tie.title}: ${tie.type.replace('_', ' ')} ${tie.other}`,
        });
      if (typeof result !== 'string' && result.outcome === 'kept') step.count(kind, 'existing');
    }
    step.progress.ties = from + ties.length;
  },
);

export async function pushTies(run: Run, all: ResolvedTie[]): Promise<void> {
  let from = run.job.ties ?? 0;
  for (const ties of slicesOf(all, TIES_PER_STEP, from)) {
    await writeTies(run, { from, ties });
    from += ties.length;
  }
}

import {
  Comment,
  Cycle,
  isPropertyField,
  isSameValue,
  Issue,
  issueFields,
  IssueProperty,
  matcherOf,
  newId,
  planHas,
  planQuery,
  Project,
  Rule,
  State,
  SWEEP_STEP,
  valuesReader,
  compareByAge,
  type RowChange,
  type RuleField,
  type Transaction,
} from '@slipway/shared-types';
import type { Effect } from '../../core/pipeline/server-transaction';
import { isIncidental } from '../issues/incidental';
import { RuleRun, RuleTrigger, type Cascade, type Firing } from './rule-rows';

const EDITED_FIELDS = (Object.keys(issueFields) as (keyof Issue)[]).filter(
  (field) => field !== 'sort_order',
);

interface Happening {
  issue: Issue;
  kind: 'created' | 'changed' | 'commented';
  before?: Issue;
}

/** A row that comes back from the trash is not new. */
function happeningOf(tx: Transaction, { entity, id, before, after }: RowChange): Happening | [] {
  const isNew = !before && after?.seq === 0;
  if (entity === Comment && isNew) {
    const issue = tx.get(Issue, (after as Comment).issue_id);
    return issue ? { issue, kind: 'commented' } : [];
  }
  const issue = entity === Issue && (before || isNew) && tx.get(Issue, id);
  if (!issue || issue.archived_at) return [];
  return { issue, kind: isNew ? 'created' : 'changed', before: before as Issue | undefined };
}

type Matcher = (issue: Issue) => boolean;

/** Writes that follow one another mostly share all that a filter depends on, and planning it is dear. */
const lastPlanned = new WeakMap<Rule, { inputs: unknown[]; matcher: Matcher }>();

function matcherOfRule(tx: Transaction, rule: Rule, user_id: string): Matcher {
  const { project_id, filter } = rule;
  const inProject = { where: { project_id } };
  const project = tx.get(Project, project_id);
  const context = {
    user_id,
    // A filter asks only for the day, and that begins at a whole minute.
    now: `${tx.context.now.slice(0, 16)}:00.000Z`,
    time_zone: project?.timezone ?? 'UTC',
    projects: project ? [project] : [],
    states: tx.list(State, inProject),
    cycles: tx.list(Cycle, inProject),
    properties: tx.list(IssueProperty, inProject),
  };
  const inputs = Object.values(context).flat();
  const last = lastPlanned.get(rule);
  if (last?.inputs.length === inputs.length && last.inputs.every((one, at) => one === inputs[at]))
    return last.matcher;

  const { test } = planQuery(
    { project_ids: [project_id], shelf: 'issues', filter, group_by: null, order_by: 'sort_order' },
    context,
  );
  const passes = matcherOf(test);
  const matcher: Matcher = (issue) => issue.project_id === project_id && passes(issue);
  lastPlanned.set(rule, { inputs, matcher });
  return matcher;
}

function hasChanged(before: Issue, after: Issue, watched: RuleField | null): boolean {
  if (isPropertyField(watched)) {
    const valuesOf = valuesReader(watched);
    return !isSameValue(valuesOf(before), valuesOf(after));
  }
  return (watched ? [watched] : EDITED_FIELDS).some(
    (field) => !isSameValue(before[field], after[field]),
  );
}

function fires(rule: Rule, { issue, kind, before }: Happening, passes: Matcher): boolean {
  if (!passes(issue)) return false;
  if (rule.event === 'matches')
    return kind === 'created' || (before !== undefined && !passes(before));
  return rule.event === kind && (!before || hasChanged(before, issue, rule.watched_field));
}

function cascadeOf(tx: Transaction, changes: readonly RowChange[]): Cascade {
  const run = changes.find((change) => change.entity === RuleRun)?.after as RuleRun | undefined;
  if (!run) return { origin: newId(), triggered_by: tx.context.actor_id, chain: [] };
  return { origin: run.origin, triggered_by: run.triggered_by, chain: [...run.chain, run.rule_id] };
}

/** Filters are tested on the issue as this commit leaves it. A job then runs the rules. */
export const fireRules: Effect = (tx, changes) => {
  if (isIncidental(tx)) return;
  const happenings = changes.flatMap((change) => happeningOf(tx, change));
  const rules = [...new Set(happenings.map(({ issue }) => issue.project_id))]
    .flatMap((project_id) => tx.list(Rule, { where: { project_id } }))
    .filter((rule) => rule.is_active)
    .sort(compareByAge);
  if (rules.length === 0 || !planHas(tx, tx.context.workspace_id, 'RULES')) return;

  const cascade = cascadeOf(tx, changes);
  const firings = rules.flatMap((rule): Firing[] => {
    const passes = matcherOfRule(tx, rule, cascade.triggered_by);
    const fired = happenings.filter((happening) => fires(rule, happening, passes));
    return fired.map(({ issue }) => ({ rule_id: rule.id, issue_id: issue.id }));
  });
  const { workspace_id, actor_id, now } = tx.context;
  const stamps = { created_at: now, updated_at: now, created_by: actor_id, updated_by: actor_id };
  for (let from = 0; from < firings.length; from += SWEEP_STEP) {
    const id = newId();
    const some = firings.slice(from, from + SWEEP_STEP);
    const after: RuleTrigger = { id, workspace_id, seq: 0, ...stamps, ...cascade, firings: some };
    // A new id differs at each attempt, so it must not be looked up.
    tx.adopt({ entity: RuleTrigger, id, before: undefined, after });
  }
};

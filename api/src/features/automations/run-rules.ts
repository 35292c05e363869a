import {
  archiveIssues,
  createComment,
  derivedId,
  editOfActions,
  fields,
  Issue,
  Refusal,
  Rule,
  updateIssue,
  type Mutation,
  type Transaction,
} from '@slipway/shared-types';
import { escapeUTF8 } from 'entities';
import { z } from 'zod';
import type { RowJob } from '../../core/jobs/job';
import { actAsBot, actorOfBot } from '../../core/pipeline/bots';
import { AS_SYSTEM, defineServerMutation } from '../../core/pipeline/server-transaction';
import type { Services } from '../../core/services';
import { AUTOMATION, firingSchema, RuleRun, RuleTrigger, type Firing } from './rule-rows';

/** How often rules may change one issue because of one edit, loop or no loop. */
const MOST_CHANGES = 25;

class LoopStopped extends Refusal {}

const runArgs = firingSchema.extend({ trigger_id: fields.id });
type RunArgs = z.infer<typeof runArgs>;

interface Due {
  id: string;
  rule: Rule;
  trigger: RuleTrigger;
  issue_id: string;
}

/** Undefined if it has run before, or its rule has been switched off. */
function dueOf(tx: Transaction, { trigger_id, rule_id, issue_id }: RunArgs): Due | undefined {
  const id = derivedId(trigger_id, rule_id, issue_id);
  const [earlier, rule, trigger] = [
    tx.get(RuleRun, id),
    tx.get(Rule, rule_id),
    tx.get(RuleTrigger, trigger_id),
  ];
  return !earlier && rule?.is_active && trigger ? { id, rule, trigger, issue_id } : undefined;
}

function record(tx: Transaction, due: Due, status: RuleRun['status'], message = ''): void {
  const { id, rule, trigger, issue_id } = due;
  const { origin, chain, triggered_by } = trigger;
  const about = { project_id: rule.project_id, rule_id: rule.id, rule_name: rule.name, issue_id };
  tx.create(RuleRun, { id, ...about, origin, chain, triggered_by, status, message });
  if (message && message !== rule.problem) tx.put(Rule, { ...rule, problem: message });
}

function perform<Schema extends z.ZodType>(
  tx: Transaction,
  mutation: Mutation<Schema>,
  args: z.output<Schema>,
): void {
  mutation.policy(tx, args);
  mutation.run(tx, args);
}

function act(tx: Transaction, { id, rule, trigger, issue_id }: Due): void {
  perform(tx, updateIssue, { id: issue_id, ...editOfActions(tx, rule, trigger.triggered_by) });
  for (const [index, { action, values }] of rule.actions.entries()) {
    if (action === 'archive') perform(tx, archiveIssues, { ids: [issue_id], archived: true });
    if (action !== 'comment') continue;
    const lines = values.flatMap((text) => text.split('\n'));
    const comment_html = lines.map((line) => `<p>${escapeUTF8(line)}</p>`).join('');
    perform(tx, createComment, { id: derivedId(id, index), issue_id, comment_html });
  }
}

function demandNoLoop(tx: Transaction, { rule, trigger, issue_id }: Due): void {
  const { origin, chain } = trigger;
  if (chain.includes(rule.id)) {
    const names = [...chain.slice(chain.indexOf(rule.id)), rule.id].map(
      (ruleId) => `“${tx.get(Rule, ruleId)?.name ?? 'A deleted rule'}”`,
    );
    throw new LoopStopped('conflict', `A loop of rules was stopped: ${names.join(' set off ')}.`);
  }
  if (chain.length === 0) return;
  if (tx.list(RuleRun, { where: { origin, issue_id, status: 'done' } }).length >= MOST_CHANGES) {
    const sentence = `A loop of rules was stopped after ${MOST_CHANGES} changes to one issue.`;
    throw new LoopStopped('conflict', sentence);
  }
}

const runRule = defineServerMutation({
  name: 'rule.run',
  args: runArgs,
  ...AS_SYSTEM,
  run(tx, args) {
    const [issue, due] = [tx.get(Issue, args.issue_id), dueOf(tx, args)];
    if (!due || issue?.project_id !== due.rule.project_id) return;
    actAsBot(tx, AUTOMATION, issue.project_id, () => act(tx, due));
    if (
      tx.get(Issue, issue.id) !== issue ||
      due.rule.actions.some(({ action }) => action === 'comment')
    ) {
      demandNoLoop(tx, due);
      record(tx, due, 'done');
    } else if (due.trigger.chain.length === 0) record(tx, due, 'unchanged');
  },
});

const recordRefusal = defineServerMutation({
  name: 'rule.record_refusal',
  args: runArgs.extend({ status: z.enum(['failed', 'loop']), message: z.string() }),
  ...AS_SYSTEM,
  run(tx, { status, message, ...args }) {
    const due = dueOf(tx, args);
    if (due) record(tx, due, status, message);
  },
});

const finishTrigger = defineServerMutation({
  name: 'rule.finish',
  args: z.object({ id: fields.id }),
  ...AS_SYSTEM,
  run: (tx, { id }) => tx.remove(RuleTrigger, id),
});

async function run({ pipeline }: Services, trigger: RuleTrigger, firing: Firing): Promise<void> {
  const actor = actorOfBot(AUTOMATION, trigger.workspace_id);
  const args = { ...firing, trigger_id: trigger.id };
  try {
    await pipeline.mutate(actor, runRule, args, { isBackground: true });
  } catch (error) {
    if (!(error instanceof Refusal) || error.code === 'unavailable') throw error;
    const status = error instanceof LoopStopped ? 'loop' : 'failed';
    await pipeline.mutate(actor, recordRefusal, { ...args, status, message: error.message });
  }
}

export const runRulesJob: RowJob<RuleTrigger> = {
  name: 'run rules',
  entity: RuleTrigger,
  where: {},
  async runFor(services, trigger) {
    await Promise.all(trigger.firings.map((firing) => run(services, trigger, firing)));
    const actor = actorOfBot(AUTOMATION, trigger.workspace_id);
    await services.pipeline.mutate(
      actor,
      finishTrigger,
      { id: trigger.id },
      { isBackground: true },
    );
  },
};

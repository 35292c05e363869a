import { z } from 'zod';
import { can } from '../../access/permissions';
import { id } from '../../fields';
import { invalidField, Refusal } from '../../refusal';
import { pickFields, undoUpdate, unlessChanged } from '../../sync/expected-values';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import type { Transaction } from '../../sync/transaction';
import { inProject, inProjectOf } from '../project/project-policy';
import { editOfActions } from './rule-actions';
import { Rule, ruleFields } from './rule';
import { isSwitchingOff } from '../workspace-plan/workspace-plan';

const MOST_RULES = 100;

export const rulePatch = z.strictObject(ruleFields).partial();
export const newRule = rulePatch.required({ name: true, actions: true });

/** Whether the rows that it names still exist is found out each time it runs. */
function checkActions(tx: Transaction, rule: Rule): void {
  editOfActions(tx, rule, tx.context.actor_id);
  if (rule.actions.some(({ action, values }) => action === 'comment' && !values.join('').trim())) {
    throw invalidField('actions', 'Write the comment that the rule adds.');
  }
}

export const createRule = defineMutation({
  name: 'rule.create',
  args: newRule.extend({ id, project_id: id }),
  policy: inProject(can.manageProject),
  needs: () => 'RULES',
  run(tx, args) {
    if (tx.list(Rule, { where: { project_id: args.project_id } }).length >= MOST_RULES) {
      throw new Refusal('too_large', `A project can have at most ${MOST_RULES} rules.`);
    }
    const usual = { is_active: true, event: 'matches', watched_field: null, filter: {} } as const;
    checkActions(tx, tx.create(Rule, { ...usual, ...args, problem: null }));
  },
  undo: (_done, args): MutationCall[] => [callOf(deleteRule, { id: args.id })],
});

export const updateRule = defineMutation({
  name: 'rule.update',
  args: z.strictObject({ id, patch: rulePatch, expected: rulePatch.optional() }),
  policy: inProjectOf(Rule, can.manageProject),
  needs: ({ patch }) => !isSwitchingOff(patch) && 'RULES',
  run(tx, args) {
    const rule = tx.read(Rule, args.id);
    const patch = unlessChanged(rule, args.patch, args.expected);
    const changed = tx.update(Rule, rule, { ...patch, problem: null });
    if (patch.actions) checkActions(tx, changed);
  },
  undo: undoUpdate(Rule),
});

export const deleteRule = defineMutation({
  name: 'rule.delete',
  args: z.strictObject({ id }),
  policy: inProjectOf(Rule, can.manageProject),
  run: (tx, args) => tx.remove(Rule, args.id),
  undo(done, args): MutationCall[] {
    const rule = done.changeOf(Rule, args.id)?.before;
    const kept = ['id', 'project_id', ...Object.keys(ruleFields)];
    return rule ? [{ name: createRule.name, args: pickFields(rule, kept) }] : [];
  },
});

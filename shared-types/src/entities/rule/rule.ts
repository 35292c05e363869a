import { z } from 'zod';
import { audience } from '../../access/audiences';
import { id, instant, name, summary } from '../../fields';
import { LIMITS } from '../../limits';
import { defineEntity, inReferenceSet, rowSchema } from '../../sync/entity';
import { issueFilterSchema } from '../../views/issue-filter';
import { propertyField } from '../../views/property-fields';

/** The built-in fields that a rule can watch and change. */
export const RULE_FIELDS = [
  'state_id',
  'priority',
  'assignee_ids',
  'label_ids',
  'type_id',
  'cycle_id',
  'module_ids',
  'estimate_point',
  'start_date',
  'target_date',
] as const;

const ruleField = z.union([z.enum(RULE_FIELDS), propertyField], 'is not a field that rules know');
export type RuleField = z.infer<typeof ruleField>;

export const RULE_EVENTS = {
  matches: 'An issue is created or changed so that it matches',
  created: 'An issue is created',
  changed: 'An issue is changed',
  commented: 'An issue gets a comment',
};
export type RuleEvent = keyof typeof RULE_EVENTS;

const actionSchema = z.strictObject({
  action: z.enum(['set', 'add', 'remove', 'comment', 'archive']),
  field: ruleField.optional().describe('With set, add and remove'),
  values: z
    .array(summary)
    .max(LIMITS.propertyValues)
    .describe(
      'None clears the field. A date is a number of days from today; “me” is whoever set the rule off, and “current” the running cycle. A comment has its text here',
    ),
});
export type RuleAction = z.infer<typeof actionSchema>;

export const ruleFields = {
  name,
  is_active: z.boolean(),
  event: z.enum(Object.keys(RULE_EVENTS) as RuleEvent[]),
  watched_field: ruleField.nullable().describe('With “changed”; null is any field'),
  filter: issueFilterSchema,
  actions: z.array(actionSchema).min(1, 'must hold at least one').max(20),
};

export const ruleSchema = rowSchema({
  project_id: id,
  ...ruleFields,
  problem: z.string().nullable().describe('Why it last failed or was stopped, until it is edited'),
});

/** When this happens to an issue, if it passes this filter, do these changes. */
export type Rule = z.infer<typeof ruleSchema>;

export const Rule = defineEntity<Rule>({
  name: 'rule',
  noun: 'Rule',
  schema: ruleSchema,
  set: inReferenceSet,
  audiences: (rule) => [audience.projectStaff(rule.project_id)],
});

export const ruleRunSchema = z.object({
  id,
  created_at: instant,
  rule_id: id,
  rule_name: z.string(),
  issue_id: id,
  triggered_by: id,
  status: z.enum(['done', 'unchanged', 'failed', 'loop']),
  message: z.string().describe('With “failed” and “loop”, the reason'),
});
export type RuleRunAnswer = z.infer<typeof ruleRunSchema>;

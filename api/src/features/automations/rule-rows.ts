import { defineServerEntity, fields, rowSchema, ruleRunSchema } from '@slipway/shared-types';
import { z } from 'zod';
import { botNamed } from '../../core/pipeline/bots';

export const AUTOMATION = botNamed('Automation');

/** What led to a change: one person's edit, and the rules that have acted on it in turn. */
const cascadeSchema = z.object({
  origin: fields.id,
  triggered_by: fields.id,
  chain: z.array(fields.id),
});
export type Cascade = z.infer<typeof cascadeSchema>;

export const firingSchema = z.object({ rule_id: fields.id, issue_id: fields.id });
export type Firing = z.infer<typeof firingSchema>;

const triggerSchema = rowSchema({ ...cascadeSchema.shape, firings: z.array(firingSchema) });

/** Rules that are owed a run. It is committed with the change that sets them off. */
export type RuleTrigger = z.infer<typeof triggerSchema>;

export const RuleTrigger = defineServerEntity<RuleTrigger>({
  name: 'rule_trigger',
  noun: 'Trigger',
  schema: triggerSchema,
});

const runSchema = rowSchema({
  ...ruleRunSchema.shape,
  ...cascadeSchema.shape,
  project_id: fields.id,
});

export type RuleRun = z.infer<typeof runSchema>;

export const RuleRun = defineServerEntity<RuleRun>({
  name: 'rule_run',
  noun: 'Run',
  schema: runSchema,
});

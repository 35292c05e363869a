import {
  defineServerEntity,
  Issue,
  Project,
  Refusal,
  rowSchema,
  type Transaction,
} from '@slipway/shared-types';
import { z } from 'zod';
import { defineTable } from '../../core/database/tables';
import { onChange } from '../../core/pipeline/server-transaction';
import { formerNumber } from './former-keys';

const counterSchema = rowSchema({ last_number: z.int() });

type ProjectCounter = z.infer<typeof counterSchema>;

/** Has its project's id and outlives it, so that a new project cannot claim a deleted one's rows. */
const ProjectCounter = defineServerEntity<ProjectCounter>({
  name: 'project_counter',
  noun: 'Project',
  schema: counterSchema,
});

export const projectCounterTable = defineTable(ProjectCounter, { indexes: [] });

function counterOf(tx: Transaction, projectId: string): ProjectCounter {
  const counter = tx.get(ProjectCounter, projectId);
  if (!counter) throw new Refusal('not_found', 'Project not found.');
  return counter;
}

/** Keeps every number up to this one from being given out. */
export function reserveNumbers(tx: Transaction, projectId: string, highest: number): void {
  const counter = counterOf(tx, projectId);
  tx.update(ProjectCounter, counter, { last_number: Math.max(counter.last_number, highest) });
}

export const startCounter = onChange(Project, (tx, { id, before, after }) => {
  if (!before && after) tx.create(ProjectCounter, { id, last_number: 0 });
});

export const numberNewIssue = onChange(Issue, (tx, { id, before, after }) => {
  const issue = after?.sequence_id === 0 && tx.get(Issue, id);
  if (!issue) return;
  const former = before && formerNumber(tx, issue);
  if (former) return void tx.put(Issue, { ...issue, sequence_id: former });
  const counter = counterOf(tx, issue.project_id);
  const sequence_id = counter.last_number + 1;
  tx.put(ProjectCounter, { ...counter, last_number: sequence_id });
  tx.put(Issue, { ...issue, sequence_id });
});

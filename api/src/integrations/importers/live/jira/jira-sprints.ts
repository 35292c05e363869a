import { z } from 'zod';
import type { SourceGroup } from '../../source';
import { dayOf } from '../translation';
import { jiraId } from './jira-shapes';

const JAVA_SPRINT = /^com\.atlassian\.greenhopper\.service\.sprint\.Sprint@\w+\[(.*)\]$/s;

/** A name or a goal may hold commas, so only a comma before one of these keys divides. */
const BEFORE_KEY =
  /,(?=(?:id|rapidViewId|state|name|goal|startDate|endDate|completeDate|activatedDate|sequence|autoStartStop|synced|incompleteIssuesDestinationId)=)/;

const text = z.string().nullish();
const sprint = z.object({
  id: jiraId,
  name: z.string(),
  goal: text,
  startDate: text,
  endDate: text,
  completeDate: text,
});

function fromJava(written: string): Record<string, string> {
  const pairs = (JAVA_SPRINT.exec(written)?.[1] ?? '').split(BEFORE_KEY).map((pair) => {
    const at = pair.indexOf('=');
    return [pair.slice(0, at), pair.slice(at + 1)] as const;
  });
  return Object.fromEntries(pairs.filter(([, value]) => value !== '<null>'));
}

/** Oldest first, and those that have not started last. Cloud sends objects and Server strings. */
export function sprintsIn(value: unknown): SourceGroup[] {
  const items: unknown[] = Array.isArray(value) ? value : [];
  return items
    .flatMap(
      (item) => sprint.safeParse(typeof item === 'string' ? fromJava(item) : item).data ?? [],
    )
    .map(({ id, name, goal, startDate, endDate, completeDate }) => ({
      id,
      name,
      description: goal || null,
      start_date: dayOf(startDate),
      end_date: dayOf(completeDate ?? endDate),
    }))
    .toSorted((a, b) => (a.start_date ?? '9').localeCompare(b.start_date ?? '9'));
}

export function isJavaSprintList(value: unknown): boolean {
  return Array.isArray(value) && JAVA_SPRINT.test(String(value[0]));
}

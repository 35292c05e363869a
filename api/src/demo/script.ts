import { addDays, derivedId, todayIn, type Mutation } from '@slipway/shared-types';
import type { z } from 'zod';
import type { Pipeline } from '../core/pipeline/pipeline';
import type { Person } from './demo-content';

const DAY_MS = 24 * 3600_000;

/** Days count from today. Nothing in the demo is older than this one. */
export const FIRST_DAY = -50;

export const WORKSPACE_ID = derivedId('demo');

export function userIdOf(person: Person): string {
  return derivedId('demo', person);
}

export function dateOfDay(day: number): string {
  return addDays(todayIn('UTC'), day);
}

/** Mutations that are run in the order of their days, each dated as of its own. */
export class Script {
  private readonly steps: { day: number; run(): Promise<unknown> }[] = [];

  constructor(private readonly pipeline: Pipeline) {}

  /** The fraction of `day` is the time of day. */
  add<Schema extends z.ZodType>(
    day: number,
    person: Person,
    mutation: Mutation<Schema>,
    args: z.input<Schema>,
  ): void {
    const actor = { workspace_id: WORKSPACE_ID, user_id: userIdOf(person) };
    // The seconds keep the steps of one day in order.
    const time = Date.parse(dateOfDay(0)) + day * DAY_MS + this.steps.length * 1000;
    const at = new Date(time).toISOString();
    this.steps.push({ day, run: () => this.pipeline.mutate(actor, mutation, args, { at }) });
  }

  async play(): Promise<void> {
    for (const step of this.steps.toSorted((a, b) => a.day - b.day)) await step.run();
  }
}

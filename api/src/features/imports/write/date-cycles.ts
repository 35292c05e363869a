import {
  addDays,
  clashingCycle,
  clashSentence,
  compareText,
  Cycle,
  lastDayOf,
  Project,
} from '@slipway/shared-types';
import { defineStep, slicesOf } from '../import-step';
import { Receipt } from '../receipts';
import { dayOf } from '../terms/plain-terms';
import type { Push } from './translate-fields';

const CYCLES_PER_STEP = 100;

interface Dated {
  id: string;
  name: string;
  start_date: string;
  end_date: string;
  ended_at: string | null;
}

/** Cycles share no day. A sprint often starts on the day that the last one ends, so it gives way. */
const writeDates = defineStep<Dated[]>('import.cycles', (step, sprints) => {
  const { tx, job } = step;
  const { project_id } = job;
  const { timezone } = tx.read(Project, project_id);
  for (const { id, name, start_date, end_date, ended_at } of sprints) {
    const receipt = tx.get(Receipt, id);
    const cycle =
      tx.get(Cycle, id) ??
      (job.is_dry_run && !receipt
        ? ({ id, project_id, name, ended_at: null } as Cycle)
        : undefined);
    const isOurs = receipt ? !receipt.given : job.is_dry_run;
    if (!cycle || !isOurs || cycle.start_date) continue;
    const others = tx.list(Cycle, { where: { project_id } });
    const lastDay = lastDayOf({ ...cycle, end_date, ended_at }, timezone) ?? end_date;
    const first = clashingCycle(others, { start_date, end_date: lastDay }, timezone);
    const span = {
      start_date: first?.end_date ? addDays(first.end_date, 1) : start_date,
      end_date,
    };
    const fits =
      span.start_date <= lastDay &&
      !clashingCycle(others, { ...span, end_date: lastDay }, timezone);
    if (fits) tx.put(Cycle, { ...cycle, ...span, ended_at });
    if (receipt) tx.update(Receipt, receipt, { given: { start_date, end_date } });
    if (!first) continue;
    const result = fits ? `It starts on ${span.start_date} instead.` : 'It has no dates here.';
    step.note({
      outcome: 'changed',
      kind: 'cycles',
      name,
      reason: `${clashSentence(first, timezone)} ${result}`,
    });
  }
});

/** Comes after the issues, because a cycle whose end has passed is closed with those that it has. */
export async function dateCycles(push: Push): Promise<void> {
  const sprints = [...push.survey.cycles].flatMap(([key, sprint]) => {
    const id = push.terms.vocabulary.idOf('cycles', key);
    const [start_date, end_date] = [dayOf(sprint.start_date), dayOf(sprint.end_date)];
    const isDated = id && start_date && end_date && start_date <= end_date;
    const { name, ended_at = null } = sprint;
    return isDated ? { id, name, start_date, end_date, ended_at } : [];
  });
  sprints.sort((a, b) => compareText(a.start_date, b.start_date));
  for (const some of slicesOf(sprints, CYCLES_PER_STEP)) await writeDates(push, some);
}

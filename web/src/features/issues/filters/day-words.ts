import { namedDay, NONE, QUICK_DAYS, readDayTerm, type DayTerm } from '@slipway/shared-types';
import { formatLongDate } from '../../../ui/calendar-date';
import { countOf } from '../../../ui/count-of';

const OPERATOR_WORDS = { on: '', after: 'from ', before: 'until ', gt: 'after ', lt: 'before ' };

function termWords({ point, operator }: DayTerm): string {
  const start = OPERATOR_WORDS[operator];
  if (typeof point === 'string') return start + formatLongDate(point);
  const length = countOf(Math.abs(point.count), point.unit.slice(0, -1));
  return start + (namedDay(point) ?? `${length} ${point.count < 0 ? 'ago' : 'from now'}`);
}

/** The alternatives that a date filter's values stand for, each in words. */
export function dayWords(values: readonly string[]): string[] {
  const quick = QUICK_DAYS.find(({ terms }) => terms.join() === values.join());
  if (quick) return [quick.label.toLowerCase()];
  const terms = values.flatMap((value): DayTerm | [] => readDayTerm(value) ?? []);
  const days = terms.filter(({ operator }) => operator === 'on');
  const range = terms
    .filter((term) => !days.includes(term))
    .map(termWords)
    .join(', ');
  return [...days.map(termWords), range, values.includes(NONE) ? 'empty' : ''].filter(Boolean);
}

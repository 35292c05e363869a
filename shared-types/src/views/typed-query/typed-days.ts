import {
  namedDay,
  readDayTerm,
  writeDayTerm,
  type DayOperator,
  type DayPoint,
  type DayTerm,
} from '../day-terms';

const SIGNS: Record<DayOperator, string> = { on: '', after: '>=', before: '<=', gt: '>', lt: '<' };
const UNITS = { d: 'days', w: 'weeks', m: 'months' } as const;

function readPoint(text: string): DayPoint | undefined {
  const [, count, unit] = /^([+-]?\d{1,4})([dwm])$/.exec(text) ?? [];
  if (unit) return { count: Number(count), unit: UNITS[unit as keyof typeof UNITS] };
  return /[;_]/.test(text) ? undefined : readDayTerm(text)?.point;
}

/** Reads `today`, `2027-03-12`, `<1w`, `>=-7d` or `today..2w`, as the terms of a filter. */
export function readTypedDays(text: string): string[] | undefined {
  const pieces = text.toLowerCase().split('..');
  const terms: string[] = [];
  for (const [index, piece] of pieces.entries()) {
    const [, sign = '', rest = ''] = /^([<>]=?)?(.*)$/s.exec(piece) ?? [];
    const point = readPoint(rest);
    if (!point) return undefined;
    const unsigned = pieces.length === 1 ? 'on' : index === 0 ? 'after' : 'before';
    const signed = (Object.keys(SIGNS) as DayOperator[]).find((name) => SIGNS[name] === sign);
    terms.push(writeDayTerm({ point, operator: sign && signed ? signed : unsigned }));
  }
  return terms;
}

export function isBound(term: string): boolean {
  return (readDayTerm(term)?.operator ?? 'on') !== 'on';
}

function typedPoint(point: DayPoint): string {
  if (typeof point === 'string') return point;
  return namedDay(point) ?? `${point.count}${point.unit.charAt(0)}`;
}

/** Each single day, and all the bounds as one range. */
export function writeTypedDays(given: readonly string[]): string[] {
  const terms = given.flatMap((term): DayTerm | [] => readDayTerm(term) ?? []);
  const days = terms.filter((term) => term.operator === 'on').map((term) => typedPoint(term.point));
  const bounds = terms.filter((term) => term.operator !== 'on');
  const isPlainRange = bounds.map((term) => term.operator).join() === 'after,before';
  const range = bounds.map(
    ({ point, operator }) => (isPlainRange ? '' : SIGNS[operator]) + typedPoint(point),
  );
  return range.length > 0 ? [...days, range.join('..')] : days;
}

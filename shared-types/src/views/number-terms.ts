import { readNumber } from '../entities/issue-property/read-value';

export type Comparison = [operator: 'eq' | 'gt' | 'gte' | 'lt' | 'lte', than: number];

const OPERATORS: Record<string, Comparison[0]> = { '>': 'gt', '>=': 'gte', '<': 'lt', '<=': 'lte' };

/** Reads `5`, `>5`, `<=2.5` or `1..5` as the comparisons that a number must all pass. */
export function readNumberTerm(text: string): Comparison[] | undefined {
  const [, sign = '', rest = ''] = /^([<>]=?)?(.*)$/s.exec(text) ?? [];
  const numbers = rest.split('..').map((part) => Number(readNumber(part)));
  const [first = NaN, second] = numbers;
  if (numbers.some(Number.isNaN) || numbers.length > (sign ? 1 : 2)) return undefined;
  if (second === undefined) return [[OPERATORS[sign] ?? 'eq', first]];
  return [
    ['gte', first],
    ['lte', second],
  ];
}

export function passesComparison(value: number, [operator, than]: Comparison): boolean {
  if (value === than) return operator !== 'gt' && operator !== 'lt';
  return operator.startsWith(value > than ? 'g' : 'l');
}

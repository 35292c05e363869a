import type { Issue } from '../entities/issue/issue';
import { foldText } from '../fold-text';
import type { DaySpan } from './day-terms';
import { passesComparison, type Comparison } from './number-terms';
import { isPropertyField, valuesReader, type PropertyField } from './property-fields';

/**
 * A filter with nothing left to look up: no "me", no relative date, no state group. The browser
 * runs it and the server compiles it for MongoDB, so the two need agree on these forms only.
 */
export type IssueTest =
  | { all: IssueTest[] }
  | { any: IssueTest[] }
  | { not: IssueTest }
  /** Null stands for no value, and for the empty list. */
  | { field: keyof Issue | PropertyField; oneOf: (string | null)[] }
  | { field: keyof Issue | PropertyField; span: DaySpan }
  | { field: PropertyField; compare: Comparison }
  | { field: PropertyField; holds: string }
  | { titleHolds: string };

const foldedTitles = new WeakMap<Issue, string>();

/**
 * Without case or accents.
 * Rows are immutable, so each title is folded once.
 */
export function foldedTitle(issue: Issue): string {
  let title = foldedTitles.get(issue);
  if (title === undefined) foldedTitles.set(issue, (title = foldText(issue.name)));
  return title;
}

export function matcherOf(test: IssueTest): (issue: Issue) => boolean {
  if ('all' in test) {
    const parts = test.all.map(matcherOf);
    return parts.reduce(
      (rest, part) => (issue) => rest(issue) && part(issue),
      parts.shift() ?? (() => true),
    );
  }
  if ('any' in test) {
    const parts = test.any.map(matcherOf);
    return (issue) => parts.some((part) => part(issue));
  }
  if ('not' in test) {
    const inner = matcherOf(test.not);
    return (issue) => !inner(issue);
  }
  if ('titleHolds' in test) return (issue) => foldedTitle(issue).includes(test.titleHolds);

  if ('holds' in test || 'compare' in test) {
    const valuesOf = valuesReader(test.field);
    const passes = (value: string): boolean =>
      'holds' in test
        ? foldText(value).includes(test.holds)
        : passesComparison(+value, test.compare);
    return (issue) => valuesOf(issue).some(passes);
  }

  const { field } = test;
  const read = isPropertyField(field) ? valuesReader(field) : (issue: Issue) => issue[field];
  if ('span' in test) {
    const { from = '', until = '~' } = test.span;
    return (issue) => {
      const held = read(issue);
      const value: unknown = Array.isArray(held) ? held[0] : held;
      return typeof value === 'string' && value >= from && value < until;
    };
  }
  const wanted = new Set<unknown>(test.oneOf);
  return (issue) => {
    const value = read(issue);
    if (!Array.isArray(value)) return wanted.has(value);
    return value.length === 0 ? wanted.has(null) : value.some((item) => wanted.has(item));
  };
}

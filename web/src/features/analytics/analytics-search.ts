import { ISSUE_FIELD_NAMES, propertyField, type FieldName } from '@slipway/shared-types';
import { filterOf, searchOfFilter } from '../issues/issue-search';
import { RANGES, type RangeName } from './periods';

/** Beside these, the address holds a filter as an issue list's does. */
export interface AnalyticsSearch {
  range?: RangeName;
  count_by?: FieldName;
  split_by?: FieldName;
  velocity?: 'cycle' | 'period';
  time_from?: 'start' | 'creation';
}

function oneOf<Value>(values: readonly Value[], given: unknown): Value | undefined {
  return values.find((value) => value === given);
}

function fieldIn(given: unknown): FieldName | undefined {
  return oneOf(ISSUE_FIELD_NAMES, given) ?? propertyField.safeParse(given).data;
}

export function validateAnalyticsSearch(search: Record<string, unknown>): AnalyticsSearch {
  return {
    ...searchOfFilter(filterOf(search)),
    range: oneOf(Object.keys(RANGES) as RangeName[], search.range),
    count_by: fieldIn(search.count_by),
    split_by: fieldIn(search.split_by),
    velocity: oneOf(['cycle', 'period'] as const, search.velocity),
    time_from: oneOf(['start', 'creation'] as const, search.time_from),
  };
}

import { z } from 'zod';
import { name } from '../fields';
import { LIMITS } from '../limits';
import { ISSUE_FIELD_NAMES, ISSUE_FIELDS, type FieldName, type FilterKey } from './issue-fields';
import { propertyFieldsIn, withPropertyKeys, type PropertyField } from './property-fields';

/** How many or-groups can be inside each other. */
export const FILTER_DEPTH = 3;
export const MOST_IN_GROUP = 50;

/** Under each key, an issue must have one of the values. A text must hold all of its values. */
export type FilterTerms = { [Key in FilterKey | PropertyField]?: readonly string[] | null };

/** An issue passes if it meets the terms, meets none of `not`, and passes each or-group. */
export interface IssueFilter extends FilterTerms {
  not?: FilterTerms;
  /** An or-group is passed by passing any one of its filters. */
  any_of?: readonly (readonly IssueFilter[])[];
}

const terms = z.strictObject(
  Object.fromEntries(
    Object.values(ISSUE_FIELDS).map(({ filterKey, value }) => [
      filterKey,
      z.array(value).max(LIMITS.bulk).nullable().optional(),
    ]),
  ),
);

const propertyValues = z.array(name).max(LIMITS.bulk).nullable();

function schemaOf(depth: number): z.ZodType {
  const plain = terms.extend({ not: withPropertyKeys(terms, propertyValues).optional() });
  const any_of = (
    depth === 0
      ? z.never(`can be nested at most ${FILTER_DEPTH} levels deep`)
      : z.array(z.array(schemaOf(depth - 1)).max(MOST_IN_GROUP)).max(MOST_IN_GROUP)
  ).optional();
  return withPropertyKeys(plain.extend({ any_of }), propertyValues);
}

export const issueFilterSchema = schemaOf(FILTER_DEPTH) as z.ZodType<IssueFilter, IssueFilter>;

/** The fields that some terms name, each with its values. */
export function termsOf(terms: FilterTerms = {}): [FieldName, readonly string[]][] {
  type Term = [FieldName, FilterTerms[FilterKey]];
  const all = [
    ...ISSUE_FIELD_NAMES.map((field): Term => [field, terms[ISSUE_FIELDS[field].filterKey]]),
    ...propertyFieldsIn(terms).map((field): Term => [field, terms[field]]),
  ];
  return all.flatMap(([field, values]) => (values ? [[field, values]] : []));
}

/** Every term of a filter, however deep, and whether wanted or not. */
export function allTermsOf(filter: IssueFilter): [FieldName, readonly string[]][] {
  const inner = filter.any_of?.flat().flatMap(allTermsOf) ?? [];
  return [...termsOf(filter), ...termsOf(filter.not), ...inner];
}

function tidyTerms(given: FilterTerms): FilterTerms {
  const keys = [
    ...Object.values(ISSUE_FIELDS).map((field) => field.filterKey),
    ...propertyFieldsIn(given),
  ];
  return Object.fromEntries(
    keys.flatMap((key) => (given[key]?.length ? [[key, [...new Set(given[key])]]] : [])),
  );
}

/** Without its empty parts, and with its keys in one order, so that two can be compared as JSON. */
export function tidyFilter(filter: IssueFilter): IssueFilter {
  const not = tidyTerms(filter.not ?? {});
  const any_of = (filter.any_of ?? [])
    .map((group) => group.map(tidyFilter).filter((one) => Object.keys(one).length > 0))
    .filter((group) => group.length > 0);
  return {
    ...tidyTerms(filter),
    ...(Object.keys(not).length > 0 && { not }),
    ...(any_of.length > 0 && { any_of }),
  };
}

export function isEmptyFilter(filter: IssueFilter): boolean {
  return Object.keys(tidyFilter(filter)).length === 0;
}

/** The filter that an issue passes by passing both. */
export function bothFilters(one: IssueFilter, other: IssueFilter): IssueFilter {
  const { not = {}, any_of = [], ...rest } = tidyFilter(other);
  const wanted: FilterTerms = rest;
  const both: IssueFilter & { not: FilterTerms } = {
    ...tidyFilter(one),
    not: tidyTerms(one.not ?? {}),
  };
  const groups = [...(both.any_of ?? []), ...any_of];
  for (const { filterKey: key, kind } of Object.values(ISSUE_FIELDS)) {
    const [values, unwanted] = [wanted[key], not[key]];
    if (values && both[key] && kind !== 'text') groups.push([{ [key]: values }]);
    else if (values) both[key] = [...(both[key] ?? []), ...values];
    const isDated = kind === 'day' || kind === 'instant';
    if (unwanted && both.not[key] && isDated) groups.push([{ not: { [key]: unwanted } }]);
    else if (unwanted) both.not[key] = [...(both.not[key] ?? []), ...unwanted];
  }
  for (const key of propertyFieldsIn({ ...wanted, ...not })) {
    const [values, unwanted] = [wanted[key], not[key]];
    if (values && both[key]) groups.push([{ [key]: values }]);
    else if (values) both[key] = values;
    if (unwanted && both.not[key]) groups.push([{ not: { [key]: unwanted } }]);
    else if (unwanted) both.not[key] = unwanted;
  }
  return tidyFilter({ ...both, any_of: groups });
}

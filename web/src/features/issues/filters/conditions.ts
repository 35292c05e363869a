import {
  bothFilters,
  ISSUE_FIELDS,
  NONE,
  type IssueFieldName,
  type IssueFilter,
} from '@slipway/shared-types';

/** What one chip stands for. */
export interface Condition {
  field: IssueFieldName;
  isNegated: boolean;
  values: readonly string[];
}

export type Operator = 'is' | 'is not' | 'is empty' | 'is not empty';

export function filterOf({ field, isNegated, values }: Condition): IssueFilter {
  const terms = { [ISSUE_FIELDS[field].filterKey]: values };
  return isNegated ? { not: terms } : terms;
}

export function conditionIn(
  filter: IssueFilter,
  field: IssueFieldName,
  isNegated: boolean,
): Condition {
  const terms = isNegated ? filter.not : filter;
  return { field, isNegated, values: terms?.[ISSUE_FIELDS[field].filterKey] ?? [] };
}

export function replaceCondition(
  filter: IssueFilter,
  old: Condition,
  next: Condition,
): IssueFilter {
  const cleared = { [ISSUE_FIELDS[old.field].filterKey]: [] };
  const rest = old.isNegated
    ? { ...filter, not: { ...filter.not, ...cleared } }
    : { ...filter, ...cleared };
  return bothFilters(rest, filterOf(next));
}

export function operatorOf({ field, isNegated, values }: Condition): Operator {
  const isAboutEmpty = ISSUE_FIELDS[field].canBeEmpty && values.length === 1 && values[0] === NONE;
  return `${isNegated ? 'is not' : 'is'}${isAboutEmpty ? ' empty' : ''}`;
}

export function operatorsOf(field: IssueFieldName): Operator[] {
  return ISSUE_FIELDS[field].canBeEmpty
    ? ['is', 'is not', 'is empty', 'is not empty']
    : ['is', 'is not'];
}

export function operatorWords(field: IssueFieldName, operator: Operator): string {
  if (ISSUE_FIELDS[field].kind !== 'text') return operator;
  return operator === 'is' ? 'contains' : 'does not contain';
}

export function withOperator(condition: Condition, operator: Operator): Condition {
  const isNegated = operator.startsWith('is not');
  return { ...condition, isNegated, ...(operator.endsWith('empty') && { values: [NONE] }) };
}

import {
  bothFilters,
  isPropertyField,
  ISSUE_FIELDS,
  NONE,
  type FieldName,
  type FilterTerms,
  type IssueField,
  type IssueFilter,
} from '@slipway/shared-types';

/** What one chip stands for. */
export interface Condition {
  field: FieldName;
  isNegated: boolean;
  values: readonly string[];
}

export type Operator = 'is' | 'is not' | 'is empty' | 'is not empty';

function keyOf(field: FieldName): keyof FilterTerms {
  return isPropertyField(field) ? field : ISSUE_FIELDS[field].filterKey;
}

export function filterOf({ field, isNegated, values }: Condition): IssueFilter {
  const terms = { [keyOf(field)]: values };
  return isNegated ? { not: terms } : terms;
}

export function conditionIn(filter: IssueFilter, field: FieldName, isNegated: boolean): Condition {
  const terms = isNegated ? filter.not : filter;
  return { field, isNegated, values: terms?.[keyOf(field)] ?? [] };
}

export function replaceCondition(
  filter: IssueFilter,
  old: Condition,
  next: Condition,
): IssueFilter {
  const cleared = { [keyOf(old.field)]: [] };
  const rest = old.isNegated
    ? { ...filter, not: { ...filter.not, ...cleared } }
    : { ...filter, ...cleared };
  return bothFilters(rest, filterOf(next));
}

export function operatorOf({ isNegated, values }: Condition, { canBeEmpty }: IssueField): Operator {
  const isAboutEmpty = canBeEmpty && values.length === 1 && values[0] === NONE;
  return `${isNegated ? 'is not' : 'is'}${isAboutEmpty ? ' empty' : ''}`;
}

export function operatorsOf(field: IssueField): Operator[] {
  return field.canBeEmpty ? ['is', 'is not', 'is empty', 'is not empty'] : ['is', 'is not'];
}

export function operatorWords(field: IssueField, operator: Operator): string {
  if (field.kind !== 'text' || operator.endsWith('empty')) return operator;
  return operator === 'is' ? 'contains' : 'does not contain';
}

export function withOperator(condition: Condition, operator: Operator): Condition {
  const isNegated = operator.startsWith('is not');
  return { ...condition, isNegated, ...(operator.endsWith('empty') && { values: [NONE] }) };
}

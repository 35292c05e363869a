import { nameOfValue, type IssueProperty, type RowSource } from '@slipway/shared-types';
import { formatLongDate } from '../../ui/calendar-date';

export function valueName(rows: RowSource, property: IssueProperty, value: string): string {
  if (property.property_type === 'DATETIME') return formatLongDate(value);
  return nameOfValue(rows, property, value) ?? 'Not available';
}

/** Empty where there is no value. */
export function valueText(
  rows: RowSource,
  property: IssueProperty,
  values: readonly string[] = [],
): string {
  return values.map((value) => valueName(rows, property, value)).join(', ');
}

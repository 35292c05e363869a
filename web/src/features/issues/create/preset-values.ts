import {
  ISSUE_FIELD_NAMES,
  ISSUE_FIELDS,
  type IssueFieldName,
  type IssueFilter,
} from '@slipway/shared-types';
import { withEdit, type PropertyValues } from '../properties/properties';
import type { FieldChoices } from '../properties/use-field-choices';

/** The values that make a new issue pass a filter, so that it shows where it was added. */
export function presetValues(
  filter: IssueFilter,
  choices: Record<IssueFieldName, FieldChoices>,
): Partial<PropertyValues> {
  let values: Partial<PropertyValues> = {};
  for (const field of ISSUE_FIELD_NAMES) {
    const { offered } = choices[field];
    const value = filter[field]?.find((key) => offered.some((option) => option.value === key));
    const edit = value && ISSUE_FIELDS[field].regroup?.(undefined, value);
    if (edit) values = withEdit(values, edit);
  }
  return values;
}

import {
  GROUP_FIELDS,
  ISSUE_FIELDS,
  type IssueFilter,
  type RowSource,
} from '@slipway/shared-types';
import { resolved } from '../properties/field-choices';
import { withEdit, type PropertyValues } from '../properties/properties';
import type { Choices } from '../properties/use-field-choices';

/** A state says more than its group, so it is applied later. */
const FIELDS = GROUP_FIELDS.toReversed();

/** The values that make a new issue pass a filter, so that it shows where it was added. */
export function presetValues(
  filter: IssueFilter,
  choices: Choices,
  where: { rows: RowSource; project_id: string },
): Partial<PropertyValues> {
  let values: Partial<PropertyValues> = {};
  for (const field of FIELDS) {
    const { filterKey, regroup } = ISSUE_FIELDS[field];
    const value = resolved(choices[field], filter[filterKey] ?? []).find((key) =>
      choices[field].offered.some((option) => option.value === key),
    );
    const edit = value && regroup?.(undefined, value, where);
    if (edit) values = withEdit(values, edit);
  }
  return values;
}

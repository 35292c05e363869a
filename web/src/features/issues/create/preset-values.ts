import {
  GROUP_FIELDS,
  propertyFieldsIn,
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
  for (const field of [...FIELDS, ...propertyFieldsIn(filter)]) {
    const { filterKey, regroup, property } = choices.fields.of(field);
    const known = choices.of(field);
    const value = resolved(known, filter[filterKey] ?? []).find((key) =>
      known.offered.some((option) => option.value === key),
    );
    const edit = value && regroup?.(undefined, value, where);
    if (edit)
      values = { ...withEdit(values, edit), ...(property && { type_id: property.issue_type }) };
  }
  return values;
}

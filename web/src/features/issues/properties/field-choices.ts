import type { PickerOption } from '../../../ui/picker';

/** The values of one field, for pickers, filters and group headings alike. */
export interface FieldChoices {
  /** What can be chosen now, in order. */
  offered: readonly PickerOption[];
  /** Also knows "none", and values that issues still hold but that are no longer offered. */
  describe(value: string): PickerOption;
}

export function choices(
  offered: PickerOption[],
  others: PickerOption[],
  unknownLabel: string,
): FieldChoices {
  const known = new Map([...others, ...offered].map((option) => [option.value, option]));
  return { offered, describe: (value) => known.get(value) ?? { value, label: unknownLabel } };
}

import type { PickerOption } from '../../../ui/picker';

/** The values of one field, for pickers, filters and group headings alike. */
export interface FieldChoices {
  /** What can be chosen now, in order. */
  offered: readonly PickerOption[];
  /** Of those, the ones that an issue can be given: a cycle that is over takes no more. */
  assignable: readonly PickerOption[];
  /** Any value can be held, not only those that are offered. */
  isOpenEnded?: boolean;
  /** The values that a word of a filter, such as "me", stands for. */
  meanings?: Record<string, readonly string[]>;
  /** Also knows "none", and values that issues still hold but that are no longer offered. */
  describe(value: string): PickerOption & { isUnknown?: boolean };
}

export function choices(
  offered: PickerOption[],
  others: PickerOption[],
  unknownLabel: string,
): FieldChoices {
  const known = new Map([...others, ...offered].map((option) => [option.value, option]));
  return {
    offered,
    assignable: offered,
    describe: (value) => known.get(value) ?? { value, label: unknownLabel, isUnknown: true },
  };
}

/** A filter's values, with each word replaced by what it stands for. */
export function resolved({ meanings }: FieldChoices, values: readonly string[]): string[] {
  return values.flatMap((value) => meanings?.[value] ?? value);
}

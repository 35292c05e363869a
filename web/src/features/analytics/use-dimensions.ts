import {
  compareText,
  groupKeysOf,
  isPropertyField,
  ISSUE_FIELDS,
  Label,
  NONE,
  State,
  stateGroup,
  type FieldName,
  type Issue,
  type IssueFieldName,
  type PropertyField,
  type StateGroup,
} from '@slipway/shared-types';
import { useMemo } from 'react';
import { dayOf } from '../../ui/calendar-date';
import { dayNumber, monthName } from '../../ui/day-number';
import { useOfferedFields } from '../issues/properties/offered-fields';
import { useFieldChoices, type ChoiceField } from '../issues/properties/use-field-choices';
import { useRowsById } from '../issues/properties/use-property-facts';
import type { Dimension } from './count-report';
import { colorOfGroup } from './flow-reports';

/** The others are ordered by size. */
const IN_OWN_ORDER = new Set<FieldName>([
  'state_id',
  'state_group',
  'priority',
  'cycle_id',
  'estimate_point',
]);

/** A date is counted by its month. */
function monthsOf(field: keyof Issue & IssueFieldName): Dimension {
  const { label, kind } = ISSUE_FIELDS[field];
  return {
    name: label,
    keysOf({ [field]: value }) {
      if (typeof value !== 'string') return [NONE];
      return [(kind === 'day' ? value : dayOf(value)).slice(0, 7)];
    },
    labelOf: (key) =>
      key === NONE
        ? 'No date'
        : `${monthName(dayNumber(`${key}-01`)).slice(0, 3)} ${key.slice(0, 4)}`,
    compare: compareText,
  };
}

/** Every property that these projects' issues can be counted by. */
export function useDimensions(
  projectIds: readonly string[],
  groupOf: (issue: Issue) => StateGroup,
): Map<FieldName, Dimension> {
  const choices = useFieldChoices(projectIds);
  const states = useRowsById(State);
  const labels = useRowsById(Label);
  const offeredText = choices.fields.names
    .filter(useOfferedFields(projectIds))
    .filter((field) => choices.fields.of(field).kind !== 'text')
    .join();

  return useMemo(() => {
    function valuesOf(field: ChoiceField | PropertyField): Dimension {
      const { offered, describe } = choices.of(field);
      const places = new Map(offered.map(({ value }, index) => [value, index]));
      const placeOf = (key: string): number => places.get(key) ?? places.size;
      return {
        name: choices.fields.of(field).label,
        keysOf(issue) {
          if (isPropertyField(field)) return [...groupKeysOf(issue, field, { stateGroups: {} })];
          const values = [(field === 'state_group' ? groupOf(issue) : issue[field]) ?? []].flat();
          return values.length > 0 ? values : [NONE];
        },
        labelOf(key) {
          const { label, hint } = describe(key);
          const hasNamesakes = offered.some(
            (other) => other.label === label && other.value !== key,
          );
          return hint && hasNamesakes ? `${label} (${hint})` : label;
        },
        colorOf(key) {
          const group = stateGroup.safeParse(key).data;
          if (key === NONE) return 'var(--line-strong)';
          return group ? colorOfGroup(group) : (states.get(key) ?? labels.get(key))?.color;
        },
        compare:
          IN_OWN_ORDER.has(field) || isPropertyField(field)
            ? (a, b) => placeOf(a) - placeOf(b)
            : undefined,
      };
    }
    return new Map(
      (offeredText.split(',') as FieldName[]).map((field) => [
        field,
        field === 'state_group' || isPropertyField(field) || field in choices
          ? valuesOf(field as ChoiceField)
          : monthsOf(field),
      ]),
    );
  }, [choices, states, labels, offeredText, groupOf]);
}

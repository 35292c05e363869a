import {
  callOf,
  createLabel,
  ISSUE_FIELDS,
  newId,
  NONE,
  type GroupEdit,
} from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { usePerform } from '../../../data/use-perform';
import { formatLongDate } from '../../../ui/calendar-date';
import { DatePanel } from '../../../ui/date-picker';
import { PickerList } from '../../../ui/picker-list';
import {
  isListProperty,
  LIST_OUTCOMES,
  PROPERTIES,
  SINGLE_OUTCOMES,
  type Property,
  type PropertyValues,
} from './properties';
import { useFieldChoices } from './use-field-choices';

interface PropertyPanelProps {
  projectId: string;
  property: Property;
  values: PropertyValues;
  /** `outcome` ends a sentence about the issue: "moved to Done". */
  onEdit: (edit: GroupEdit, outcome: string) => void;
  onDone: () => void;
  /** Whether the workflow keeps the issue out of a state. */
  isBarred?: (stateId: string) => boolean;
}

/** The picker of one property: the same in a row, a card, the peek panel and the create dialog. */
export function PropertyPanel({
  projectId,
  property,
  values,
  onEdit,
  onDone,
  isBarred,
}: PropertyPanelProps): ReactElement {
  const choices = useFieldChoices(projectId);
  const { perform } = usePerform();
  const { label, command } = PROPERTIES[property];

  if (property === 'start_date' || property === 'target_date') {
    const verb = property === 'start_date' ? 'starts' : 'is due';
    return (
      <DatePanel
        label={label}
        value={values[property]}
        min={property === 'target_date' ? values.start_date : null}
        max={property === 'start_date' ? values.target_date : null}
        onChange={(day) =>
          onEdit(
            { patch: { [property]: day } },
            day ? `${verb} ${formatLongDate(day)}` : `has no ${label.toLowerCase()}`,
          )
        }
        onDone={onDone}
      />
    );
  }

  const { assignable: offered, describe } = choices[property];
  const list = { label, searchPlaceholder: `${command}…`, onDone };

  if (!isListProperty(property)) {
    const held = values[property] ?? NONE;
    const choose = (value: string): void => {
      const outcome =
        value === NONE
          ? `has no ${label.toLowerCase()}`
          : `${SINGLE_OUTCOMES[property]} ${describe(value).label}`;
      onEdit({ patch: { [property]: value === NONE ? null : value } }, outcome);
    };
    const keys = [
      ...(ISSUE_FIELDS[property].canBeEmpty ? [NONE] : []),
      ...offered.map(({ value }) => value),
      held,
    ];
    return (
      <PickerList
        {...list}
        options={[...new Set(keys)].map((key) =>
          property === 'state_id' && isBarred?.(key)
            ? { ...describe(key), disabled: true, hint: 'Not allowed' }
            : describe(key),
        )}
        value={held}
        onChange={choose}
      />
    );
  }

  const toggle = (id: string, name: string, change: 'add' | 'remove'): void =>
    onEdit({ [change]: { [property]: [id] } }, `${LIST_OUTCOMES[property][change]} ${name}`);

  function addNewLabel(name: string): void {
    const id = newId();
    const call = callOf(createLabel, { id, project_id: projectId, name });
    if (perform(call, { label: `Label “${name}” created` })) toggle(id, name, 'add');
  }

  // Someone who has left the project is still listed while assigned, so that they can be removed.
  const leftOver = values[property].filter((id) => !offered.some(({ value }) => value === id));
  return (
    <PickerList
      {...list}
      multiple
      options={[...offered, ...leftOver.map(describe)]}
      value={values[property]}
      onChange={(_ids, { value, selected }) =>
        toggle(value, describe(value).label, selected ? 'add' : 'remove')
      }
      onCreate={property === 'label_ids' ? addNewLabel : undefined}
      emptyText={
        property === 'label_ids'
          ? 'Type a name to create a label'
          : `No ${label.toLowerCase()} match`
      }
    />
  );
}

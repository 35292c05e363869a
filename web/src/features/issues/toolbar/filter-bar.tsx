import { ISSUE_FIELDS, NONE } from '@slipway/shared-types';
import { ListFilter, UserRoundPen } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '../../../ui/button';
import { RemovableChip } from '../../../ui/chip';
import { useCommands } from '../../../ui/commands';
import { PickerList } from '../../../ui/picker-list';
import { Popover } from '../../../ui/popover';
import { PROPERTIES } from '../properties/properties';
import { useFieldChoices } from '../properties/use-field-choices';
import type { ViewOptions } from '../use-view-options';

const MOST_NAMES = 2;
const FIELDS = ['state_id', 'priority', 'assignee_ids', 'label_ids', 'created_by'] as const;
type Field = (typeof FIELDS)[number];

const FIELD_OPTIONS = FIELDS.map((field) => {
  const Icon = field === 'created_by' ? UserRoundPen : PROPERTIES[field].icon;
  return { value: field, label: ISSUE_FIELDS[field].label, icon: <Icon /> };
});

interface FieldFilterProps {
  options: ViewOptions;
  field: Field;
}

function setFilter({ options, field }: FieldFilterProps, values: readonly string[]): void {
  options.setFilter({ ...options.filter, [ISSUE_FIELDS[field].filterKey]: values });
}

function ValueList(props: FieldFilterProps): ReactElement {
  const { options, field } = props;
  const { label, isList } = ISSUE_FIELDS[field];
  const { offered, describe } = useFieldChoices(options.query.project_ids)[field];
  // Kept here as well as in the address, which follows a moment later than a quick second tick.
  const [chosen, setChosen] = useState(options.filter[ISSUE_FIELDS[field].filterKey] ?? []);
  const values = new Set([
    ...(isList ? [NONE] : []),
    ...offered.map(({ value }) => value),
    ...chosen,
  ]);
  return (
    <PickerList
      multiple
      label={`Filter by ${label.toLowerCase()}`}
      searchPlaceholder={`${label}…`}
      options={[...values].map(describe)}
      value={chosen}
      onChange={(next) => {
        setChosen(next);
        setFilter(props, next);
      }}
    />
  );
}

function NewFilter({ options }: { options: ViewOptions }): ReactElement {
  const [field, setField] = useState<Field>();
  if (field) return <ValueList options={options} field={field} />;
  return (
    <PickerList
      label="Filter by"
      searchPlaceholder="Filter by…"
      options={FIELD_OPTIONS}
      value={field}
      onChange={setField}
    />
  );
}

function FilterChip(props: FieldFilterProps): ReactElement | null {
  const { options, field } = props;
  const { label } = ISSUE_FIELDS[field];
  const { describe } = useFieldChoices(options.query.project_ids)[field];
  const [isOpen, setOpen] = useState(false);
  const names = (options.filter[ISSUE_FIELDS[field].filterKey] ?? []).map(
    (value) => describe(value).label,
  );
  // It stays while its picker is open, so that one value can be swapped for another.
  if (names.length === 0 && !isOpen) return null;

  const more = names.length > MOST_NAMES ? ` +${names.length - MOST_NAMES}` : '';
  const trigger = (
    <button type="button" className="min-w-0 truncate rounded-xs">
      {field === 'created_by' ? label : `${label} is`}{' '}
      <span className="font-medium text-main">
        {names.slice(0, MOST_NAMES).join(' or ') || 'any'}
        {more}
      </span>
    </button>
  );
  return (
    <RemovableChip
      removeLabel={`Remove the ${label.toLowerCase()} filter`}
      onRemove={() => setFilter(props, [])}
    >
      <Popover
        label={label}
        open={isOpen}
        onOpenChange={setOpen}
        trigger={trigger}
        className="w-64"
      >
        <ValueList {...props} />
      </Popover>
    </RemovableChip>
  );
}

export function FilterBar({ options }: { options: ViewOptions }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  useCommands([
    { label: 'Filter issues…', icon: ListFilter, shortcuts: ['F'], run: () => setOpen(true) },
  ]);
  return (
    <div className="flex min-w-0 flex-1 flex-wrap items-center gap-2">
      <Popover
        label="Filter"
        open={isOpen}
        onOpenChange={setOpen}
        className="w-64"
        trigger={
          <Button size="sm" icon={<ListFilter size={14} />}>
            Filter
          </Button>
        }
      >
        <NewFilter options={options} />
      </Popover>
      {FIELDS.map((field) => (
        <FilterChip key={field} options={options} field={field} />
      ))}
    </div>
  );
}

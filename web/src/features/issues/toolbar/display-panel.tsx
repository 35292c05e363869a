import {
  GROUP_FIELDS,
  isPropertyField,
  LAYOUT_OPTIONS,
  ORDER_CHOICES,
  propertiesOffered,
  type Display,
  type DisplayProperty,
  type GroupField,
  type IssueOrder,
  type PropertyField,
} from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { Button } from '../../../ui/button';
import { Field } from '../../../ui/field';
import type { PickerOption } from '../../../ui/picker';
import { Select } from '../../../ui/select';
import { Switch } from '../../../ui/switch';
import { useFieldCatalog } from '../../issue-types/use-custom-choices';
import { isCustomShown } from '../layouts/item-values';
import { orderName } from '../layouts/table/sorting';
import { useOfferedFields } from '../properties/offered-fields';
import { PROPERTIES, PROPERTY_NAMES } from '../properties/properties';
import type { ViewOptions } from '../use-view-options';

const NO_GROUPING = { value: null, label: 'No grouping' };
const ORDERS = ORDER_CHOICES.map(({ order, label }) => ({ value: order, label }));
const TYPES: PickerOption<Display['type']>[] = [
  { value: null, label: 'All issues' },
  { value: 'active', label: 'Active issues' },
  { value: 'backlog', label: 'Backlog issues' },
];

/** The properties that issues have, in the order in which they are offered. */
const PROPERTY_LABELS: Partial<Record<DisplayProperty, string>> = {
  key: 'ID',
  issue_type: 'Type',
  state: 'State',
  priority: 'Priority',
  assignee: 'Assignee',
  labels: 'Labels',
  start_date: 'Start date',
  due_date: 'Due date',
  cycle: 'Cycle',
  modules: 'Modules',
  estimate: 'Estimate',
  sub_issue_count: 'Sub-issues',
  attachment_count: 'Attachments',
  link: 'Links',
  created_on: 'Created',
  updated_on: 'Updated',
};

export function DisplayPanel({ options }: { options: ViewOptions }): ReactElement {
  return (
    <>
      <Arranging options={options} />
      <Properties options={options} />
    </>
  );
}

function Toggle({
  label,
  ...control
}: {
  label: string;
  checked: boolean;
  onCheckedChange(checked: boolean): void;
}): ReactElement {
  return (
    <label className="flex items-center justify-between text-sm font-medium">
      {label}
      <Switch {...control} />
    </label>
  );
}

function Arranging({
  options: { scope, display, setDisplay },
}: {
  options: ViewOptions;
}): ReactElement {
  const isOffered = useOfferedFields(scope.project_ids);
  const offers = (name: keyof Display): boolean => LAYOUT_OPTIONS[display.layout].includes(name);
  const catalog = useFieldCatalog(scope.project_ids.join());
  const custom = catalog.names.filter(isPropertyField).filter(isOffered);
  const fields: PickerOption<GroupField | null>[] = [...GROUP_FIELDS, ...custom]
    .filter((field) => isOffered(field) && (field !== 'project_id' || !scope.project))
    .map((value) => ({ value, label: catalog.of(value).label }));
  const groupings = display.layout === 'kanban' ? fields : [...fields, NO_GROUPING];
  const subGroupings = [...fields.filter(({ value }) => value !== display.group_by), NO_GROUPING];
  const orders = [
    ...ORDERS.filter(({ value }) => value !== 'sort_order' || scope.kind === 'project'),
    ...custom
      .flatMap((field): IssueOrder[] => [field, `-${field}`])
      .map((value) => ({ value, label: orderName(value, catalog) })),
  ];
  if (!orders.some(({ value }) => value === display.order_by))
    orders.push({ value: display.order_by, label: orderName(display.order_by, catalog) });
  return (
    <>
      <div className="grid grid-cols-2 gap-3">
        {offers('group_by') && (
          <Field label="Group by">
            <Select
              label="Group by"
              options={groupings}
              value={display.group_by}
              onChange={(group_by) => setDisplay({ group_by })}
            />
          </Field>
        )}
        {offers('sub_group_by') && (
          <Field label="Lanes">
            <Select
              label="Lanes"
              options={subGroupings}
              value={display.sub_group_by}
              onChange={(sub_group_by) => setDisplay({ group_by: display.group_by, sub_group_by })}
            />
          </Field>
        )}
        {offers('order_by') && (
          <Field label="Order by">
            <Select
              label="Order by"
              options={orders}
              value={display.order_by}
              onChange={(order_by) => setDisplay({ order_by })}
            />
          </Field>
        )}
        <Field label="Type">
          <Select
            label="Type"
            options={TYPES}
            value={display.type}
            onChange={(type) => setDisplay({ type })}
          />
        </Field>
      </div>
      <Toggle
        label="Show sub-issues"
        checked={display.sub_issue}
        onCheckedChange={(sub_issue) => setDisplay({ sub_issue })}
      />
      {offers('show_empty_groups') && display.group_by && (
        <Toggle
          label="Show empty groups"
          checked={display.show_empty_groups}
          onCheckedChange={(show_empty_groups) => setDisplay({ show_empty_groups })}
        />
      )}
    </>
  );
}

function Properties({ options }: { options: ViewOptions }): ReactElement {
  const { display, properties, setProperties, reset } = options;
  const isOffered = useOfferedFields(options.scope.project_ids);
  const absent = PROPERTY_NAMES.filter((name) => !isOffered(name)).map(
    (name) => PROPERTIES[name].shownAs,
  );
  const offered = propertiesOffered(display.layout).filter(
    (name) => !absent.some((other) => other === name),
  );
  const names = (Object.keys(PROPERTY_LABELS) as DisplayProperty[]).filter((name) =>
    offered.includes(name),
  );
  const catalog = useFieldCatalog(options.scope.project_ids.join());
  const custom = offered.includes('state')
    ? catalog.names.filter(isPropertyField).filter(isOffered)
    : [];
  const isShown = (field: PropertyField): boolean => {
    const { property } = catalog.of(field);
    return property !== undefined && isCustomShown(property, properties, display.layout);
  };
  const switches = [
    ...names.map((name) => ({ name, label: PROPERTY_LABELS[name], isOn: properties[name] })),
    ...custom.map((name) => ({ name, label: catalog.of(name).label, isOn: isShown(name) })),
  ];
  return (
    <>
      <div role="group" aria-label="Properties" className="flex flex-wrap gap-1.5 border-t pt-3">
        <span className="w-full text-sm font-medium">Properties</span>
        {switches.map(({ name, label, isOn }) => (
          <button
            key={name}
            type="button"
            aria-pressed={isOn}
            onClick={() => setProperties({ [name]: !isOn })}
            className="h-6 max-w-full truncate rounded-md border border-dashed px-2 text-sm text-second transition-colors hover:text-main aria-pressed:border-transparent aria-pressed:bg-selection aria-pressed:text-main"
          >
            {label}
          </button>
        ))}
      </div>
      <Button variant="ghost" size="sm" className="-me-1 -mb-1 self-end" onClick={reset}>
        Reset filters and display
      </Button>
    </>
  );
}

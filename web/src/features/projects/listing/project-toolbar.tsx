import { ChartNoAxesGantt, Columns3, LayoutGrid, SlidersHorizontal, Table2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '../../../ui/button';
import { useCommands } from '../../../ui/commands';
import { Field } from '../../../ui/field';
import type { PickerOption } from '../../../ui/picker';
import { Popover } from '../../../ui/popover';
import { SegmentedControl } from '../../../ui/segmented-control';
import { Select } from '../../../ui/select';
import type { Choices } from './arrange-projects';
import { FilterButton } from './project-filters';
import type { ProjectListing } from './use-project-listing';

const SCOPES = [
  { value: 'my_projects', label: 'Your projects' },
  { value: 'all_projects', label: 'Browse all projects' },
] as const;

const LAYOUTS = [
  { value: 'gallery', label: 'Gallery', Icon: LayoutGrid },
  { value: 'board', label: 'Board', Icon: Columns3 },
  { value: 'table', label: 'Table', Icon: Table2 },
  { value: 'timeline', label: 'Timeline', Icon: ChartNoAxesGantt },
] as const;

const GROUPINGS: PickerOption<Choices['group_by']>[] = [
  { value: 'states', label: 'State' },
  { value: 'state_groups', label: 'State group' },
  { value: 'priority', label: 'Priority' },
  { value: 'created_by', label: 'Created by' },
  { value: 'none', label: 'No grouping' },
];

const SORTINGS: PickerOption<Choices['sort_by']>[] = [
  { value: 'manual', label: 'Manual' },
  { value: 'name', label: 'Name' },
  { value: 'created_date', label: 'Created date' },
  { value: 'start_date', label: 'Start date' },
  { value: 'end_date', label: 'End date' },
  { value: 'members_count', label: 'Number of members' },
  { value: 'state', label: 'State' },
  { value: 'priority', label: 'Priority' },
];

const DIRECTIONS = [
  { value: 'asc', label: 'Ascending' },
  { value: 'desc', label: 'Descending' },
] as const;

const NEED_STATES = new Set(['state', 'states', 'state_groups']);

export function ProjectToolbar({ listing }: { listing: ProjectListing }): ReactElement {
  const { choices, choose } = listing;
  useCommands(
    LAYOUTS.map(({ value, label, Icon }) => ({
      label: `Show projects as a ${label.toLowerCase()}`,
      icon: Icon,
      run: () => choose({ layout: value }),
    })),
  );
  return (
    <div className="flex shrink-0 flex-wrap items-center gap-2 border-b px-4 py-2">
      <SegmentedControl
        label="Scope"
        className="me-auto max-sm:w-full max-sm:*:flex-1 max-sm:*:justify-center"
        options={SCOPES}
        value={choices.scope}
        onChange={(scope) => choose({ scope })}
      />
      <SegmentedControl
        iconOnly
        className="max-sm:me-auto"
        label="Layout"
        options={LAYOUTS.map(({ value, label, Icon }) => ({ value, label, icon: <Icon /> }))}
        value={choices.layout}
        onChange={(layout) => choose({ layout })}
      />
      <FilterButton listing={listing} />
      <DisplayButton listing={listing} />
    </div>
  );
}

function DisplayButton({ listing }: { listing: ProjectListing }): ReactElement {
  const { choices, choose, states } = listing;
  const [isOpen, setOpen] = useState(false);
  useCommands([
    {
      label: 'Display options…',
      icon: SlidersHorizontal,
      shortcuts: ['Shift V'],
      run: () => setOpen(true),
    },
  ]);
  const isOffered = ({ value }: PickerOption): boolean =>
    value === 'none' ? choices.layout === 'table' : states.length > 0 || !NEED_STATES.has(value);
  const trigger = (
    <Button size="sm" icon={<SlidersHorizontal size={14} />}>
      <span className="max-sm:sr-only">Display</span>
    </Button>
  );
  return (
    <Popover
      label="Display"
      align="end"
      open={isOpen}
      onOpenChange={setOpen}
      trigger={trigger}
      className="w-72 gap-3 p-3"
    >
      {(choices.layout === 'board' || choices.layout === 'table') && (
        <Field label="Group by">
          <Select
            label="Group by"
            options={GROUPINGS.filter(isOffered)}
            value={choices.group_by}
            onChange={(group_by) => choose({ group_by })}
          />
        </Field>
      )}
      <Field label="Order by">
        <Select
          label="Order by"
          options={SORTINGS.filter(isOffered)}
          value={choices.sort_by}
          onChange={(sort_by) => choose({ sort_by })}
        />
      </Field>
      <SegmentedControl
        label="Direction"
        options={DIRECTIONS}
        value={choices.order}
        onChange={(order) => choose({ order })}
      />
    </Popover>
  );
}

import { Member } from '@slipway/shared-types';
import { ListFilter } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useRows } from '../../../data/use-rows';
import { Button } from '../../../ui/button';
import { RemovableChip } from '../../../ui/chip';
import { useCommands } from '../../../ui/commands';
import { Field } from '../../../ui/field';
import { Picker } from '../../../ui/picker';
import type { PickerOption } from '../../../ui/picker-list';
import { Popover } from '../../../ui/popover';
import { Select } from '../../../ui/select';
import { memberChoices } from '../../members/member-choices';
import { projectStateChoices } from '../../project-states/project-state-icon';
import { PRIORITY_CHOICES } from '../priority-choices';
import { NO_FILTERS, type FilterName } from './arrange-projects';
import type { ProjectListing } from './use-project-listing';

const ACCESS = [
  { value: 'public', label: 'Public' },
  { value: 'private', label: 'Private' },
];

const ARCHIVE = [
  { value: 'archived', label: 'Archived' },
  { value: 'active', label: 'Not archived' },
];

interface Filter {
  multiple: true;
  label: string;
  placeholder?: string;
  options: readonly PickerOption[];
  value: readonly string[];
  onChange(values: string[]): void;
}

function useFilters({ states, choices, choose }: ProjectListing): Filter[] {
  const people = memberChoices(useRows(Member));
  const filter = (name: FilterName, label: string, options: readonly PickerOption[]): Filter => ({
    multiple: true,
    label,
    options,
    value: choices[name],
    onChange: (values) => choose({ [name]: values }),
  });
  return [
    filter('state', 'State', projectStateChoices(states)),
    filter('priority', 'Priority', PRIORITY_CHOICES),
    filter('lead', 'Lead', people),
    filter('members', 'Members', people),
    filter('access', 'Access', ACCESS),
    { ...filter('archive', 'Archive', ARCHIVE), placeholder: 'Not archived' },
  ].filter(({ options }) => options.length > 0);
}

export function FilterButton({ listing }: { listing: ProjectListing }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  useCommands([
    { label: 'Filter projects…', icon: ListFilter, shortcuts: ['F'], run: () => setOpen(true) },
  ]);
  const filters = useFilters(listing);
  const trigger = (
    <Button size="sm" icon={<ListFilter size={14} />}>
      <span className="max-sm:sr-only">Filter</span>
    </Button>
  );
  return (
    <Popover
      label="Filter"
      align="end"
      open={isOpen}
      onOpenChange={setOpen}
      trigger={trigger}
      className="w-72 gap-3 p-3"
    >
      {filters.map((filter) => (
        <Field key={filter.label} label={filter.label}>
          <Select placeholder="Any" {...filter} />
        </Field>
      ))}
    </Popover>
  );
}

export function FilterChips({ listing }: { listing: ProjectListing }): ReactNode {
  const applied = useFilters(listing).filter(({ value }) => value.length > 0);
  if (applied.length === 0) return null;
  return (
    <div
      role="group"
      aria-label="Filters"
      className="flex shrink-0 flex-wrap gap-1.5 border-b px-4 py-2"
    >
      {applied.map((filter) => {
        const { label, options, value } = filter;
        const names = value.map(
          (one) => options.find((option) => option.value === one)?.label ?? 'Unknown',
        );
        const trigger = (
          <button type="button" className="h-full max-w-56 truncate font-medium text-main">
            {names.join(', ')}
          </button>
        );
        return (
          <RemovableChip
            key={label}
            removeLabel={`Remove the ${label.toLowerCase()} filter`}
            onRemove={() => filter.onChange([])}
          >
            {label}
            <Picker {...filter} trigger={trigger} />
          </RemovableChip>
        );
      })}
      <Button variant="ghost" size="sm" onClick={() => listing.choose(NO_FILTERS)}>
        Clear
      </Button>
    </div>
  );
}

import { intakeOrder, intakeStatus, NONE, type IntakeOrder } from '@slipway/shared-types';
import { CircleDashed, ListFilter, SignalHigh, Tag, UserRound } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { IconButton } from '../../ui/icon-button';
import { useCommands } from '../../ui/commands';
import { SegmentedControl } from '../../ui/segmented-control';
import { useLabelChoices } from '../pages/use-label-choices';
import { ChoiceFilter, DayFilter, FILTER_BAR, OrderPicker } from '../planning/plan-filters';
import { PRIORITY_CHOICES } from '../projects/priority-choices';
import { isFiltered, statusesOf, type IntakeSearch } from './intake-search';
import { STATUSES } from './request-marks';
import { usePeopleChoices } from './request-properties';

const TABS = [
  { value: 'open', label: 'Open' },
  { value: 'closed', label: 'Closed' },
] as const;

const ORDER_LABELS: Record<IntakeOrder, string> = {
  '-created_at': 'Newest first',
  created_at: 'Oldest first',
  '-updated_at': 'Last updated',
  updated_at: 'First updated',
  '-sequence_id': 'Highest number',
  sequence_id: 'Lowest number',
};
const ORDERS = intakeOrder.options.map((value) => ({ value, label: ORDER_LABELS[value] }));

interface IntakeToolbarProps {
  projectId: string;
  search: IntakeSearch;
  go(search: IntakeSearch): void;
}

export function IntakeToolbar({ projectId, search, go }: IntakeToolbarProps): ReactElement {
  const [isFiltering, setFiltering] = useState(isFiltered(search));
  const [people, labels] = [usePeopleChoices(projectId), useLabelChoices(projectId)];
  const statuses = statusesOf(search).map((value) => {
    const { name, icon: Icon } = STATUSES[intakeStatus.parse(Number(value))];
    return { value, label: name, icon: <Icon /> };
  });
  const bound = (
    key: keyof IntakeSearch,
  ): { value: string | undefined; onChange(value?: string): void } => ({
    value: search[key],
    onChange: (value) => go({ ...search, [key]: value }),
  });
  // Another tab starts with its own statuses, and without the filters and the order.
  const showTab = (tab: string): void => go(tab === 'closed' ? { tab } : {});
  function toggleFilters(): void {
    if (isFiltering) go({ tab: search.tab, order: search.order, open: search.open });
    setFiltering(!isFiltering);
  }
  const filterLabel = isFiltering ? 'Clear the filters' : 'Filter requests';
  useCommands([
    { label: filterLabel, icon: ListFilter, shortcuts: ['F'], run: toggleFilters },
    {
      label: `Show ${search.tab ? 'open' : 'closed'} requests`,
      shortcuts: ['T'],
      run: () => showTab(search.tab ? 'open' : 'closed'),
    },
  ]);

  return (
    <>
      <div className="flex h-11 shrink-0 items-center gap-1 border-b px-3">
        <SegmentedControl
          label="Which requests"
          options={TABS}
          value={search.tab ?? 'open'}
          onChange={showTab}
        />
        <OrderPicker
          options={ORDERS}
          value={search.order ?? '-created_at'}
          onChange={(order) => go({ ...search, order })}
        />
        <IconButton
          label={filterLabel}
          shortcut="F"
          aria-pressed={isFiltering}
          onClick={toggleFilters}
        >
          <ListFilter />
        </IconButton>
      </div>
      {(isFiltering || isFiltered(search)) && (
        <div className={FILTER_BAR}>
          <ChoiceFilter
            label="Status"
            icon={<CircleDashed />}
            options={statuses}
            {...bound('status')}
          />
          <ChoiceFilter
            label="Priority"
            icon={<SignalHigh />}
            options={PRIORITY_CHOICES}
            {...bound('priority')}
          />
          <ChoiceFilter
            label="Assignee"
            icon={<UserRound />}
            options={[...people, { value: NONE, label: 'No assignee' }]}
            {...bound('assignees')}
          />
          <ChoiceFilter
            label="From"
            icon={<UserRound />}
            options={[...people, { value: NONE, label: 'The public form' }]}
            {...bound('created_by')}
          />
          <ChoiceFilter
            label="Label"
            icon={<Tag />}
            options={[...labels, { value: NONE, label: 'No label' }]}
            {...bound('labels')}
          />
          <DayFilter label="Created" field="created_at" {...bound('created_at')} />
          <DayFilter label="Updated" field="updated_at" {...bound('updated_at')} />
        </div>
      )}
    </>
  );
}

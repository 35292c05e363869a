import { CYCLE_STATUSES } from '@slipway/shared-types';
import { ListFilter } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../ui/button';
import { ChoiceFilter, DayFilter, FILTER_BAR, OrderPicker } from '../planning/plan-filters';
import { STATUS_LOOKS } from './cycle-marks';
import type { CycleSearch } from './cycle-search';

export const NO_CYCLE_FILTERS = { status: undefined, start_date: undefined, end_date: undefined };

const ORDERS = [
  { value: null, label: 'By status' },
  { value: 'manual', label: 'Manual order' },
] as const;

export function CycleFilters(props: {
  search: CycleSearch;
  onChange(changes: CycleSearch): void;
}): ReactElement {
  const { search, onChange } = props;
  return (
    <div className={FILTER_BAR}>
      <ChoiceFilter
        label="Status"
        icon={<ListFilter />}
        options={CYCLE_STATUSES.map((value) => ({ value, label: STATUS_LOOKS[value].label }))}
        value={search.status}
        onChange={(status) => onChange({ status })}
      />
      <DayFilter
        label="Start date"
        field="start_date"
        value={search.start_date}
        onChange={(start_date) => onChange({ start_date })}
      />
      <DayFilter
        label="End date"
        field="target_date"
        value={search.end_date}
        onChange={(end_date) => onChange({ end_date })}
      />
      {(search.status ?? search.start_date ?? search.end_date) && (
        <Button size="sm" variant="ghost" onClick={() => onChange(NO_CYCLE_FILTERS)}>
          Clear
        </Button>
      )}
      <OrderPicker<'manual' | null>
        options={ORDERS}
        value={search.order ?? null}
        onChange={(order) => onChange({ order: order ?? undefined })}
      />
    </div>
  );
}

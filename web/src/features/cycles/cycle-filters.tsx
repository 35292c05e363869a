import { CYCLE_STATUSES, NONE } from '@slipway/shared-types';
import { ArrowUpDown, CalendarDays, ListFilter } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../ui/button';
import { Picker } from '../../ui/picker';
import { Popover } from '../../ui/popover';
import { DayValues } from '../issues/filters/day-values';
import { dayWords } from '../issues/filters/day-words';
import { STATUS_LOOKS } from './cycle-marks';
import type { CycleSearch } from './cycle-search';

export const NO_CYCLE_FILTERS = { status: undefined, start_date: undefined, end_date: undefined };

const DATE_FILTERS = [
  { key: 'start_date', field: 'start_date', label: 'Start date' },
  { key: 'end_date', field: 'target_date', label: 'End date' },
] as const;

const ORDERS = [
  { value: null, label: 'By status' },
  { value: 'manual', label: 'Manual order' },
] as const;

function triggerOf(icon: ReactElement, label: string, chosen: string[]): ReactElement {
  return (
    <Button size="sm" variant={chosen.length > 0 ? 'secondary' : 'ghost'} icon={icon}>
      {chosen.length > 0 ? `${label}: ${chosen.join(', ')}` : label}
    </Button>
  );
}

export function CycleFilters(props: {
  search: CycleSearch;
  onChange(changes: CycleSearch): void;
}): ReactElement {
  const { search, onChange } = props;
  const statuses = CYCLE_STATUSES.filter((status) => search.status?.split(',').includes(status));
  return (
    <div className="flex shrink-0 flex-wrap items-center gap-1 border-b px-3 py-1.5">
      <Picker
        multiple
        label="Filter by status"
        options={CYCLE_STATUSES.map((value) => ({ value, label: STATUS_LOOKS[value].label }))}
        value={statuses}
        onChange={(values) => onChange({ status: values.join() || undefined })}
        trigger={triggerOf(
          <ListFilter />,
          'Status',
          statuses.map((status) => STATUS_LOOKS[status].label),
        )}
      />
      {DATE_FILTERS.map(({ key, field, label }) => {
        const values = search[key]?.split(',') ?? [];
        const words = values.includes(NONE) ? ['none'] : values.length > 0 ? dayWords(values) : [];
        return (
          <Popover
            key={key}
            label={label}
            className="w-64"
            trigger={triggerOf(<CalendarDays />, label, words)}
          >
            {(close) => (
              <DayValues
                label={label}
                condition={{ field, isNegated: false, values }}
                onChange={(next) => onChange({ [key]: next.join() })}
                onDone={close}
              />
            )}
          </Popover>
        );
      })}
      {(search.status ?? search.start_date ?? search.end_date) && (
        <Button size="sm" variant="ghost" onClick={() => onChange(NO_CYCLE_FILTERS)}>
          Clear
        </Button>
      )}
      <Picker<'manual' | null>
        label="Order"
        align="end"
        options={ORDERS}
        value={search.order ?? null}
        onChange={(order) => onChange({ order: order ?? undefined })}
        trigger={
          <Button size="sm" variant="ghost" icon={<ArrowUpDown />} className="ms-auto">
            {ORDERS[search.order ? 1 : 0].label}
          </Button>
        }
      />
    </div>
  );
}

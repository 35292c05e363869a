import { ISSUE_FIELDS, NONE } from '@slipway/shared-types';
import { ArrowUpDown, CalendarDays } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../ui/button';
import { Picker, type PickerOption, type PickerValue } from '../../ui/picker';
import { Popover } from '../../ui/popover';
import { DayValues } from '../issues/filters/day-values';
import { dayWords } from '../issues/filters/day-words';

export const FILTER_BAR = 'flex shrink-0 flex-wrap items-center gap-1 border-b px-3 py-1.5';

interface FilterProps {
  label: string;
  /** As in the address, joined by commas. */
  value: string | undefined;
  onChange(value: string | undefined): void;
}

function triggerOf(icon: ReactElement, label: string, chosen: string[]): ReactElement {
  return (
    <Button size="sm" variant={chosen.length > 0 ? 'secondary' : 'ghost'} icon={icon}>
      <span className="max-w-64 truncate">
        {chosen.length > 0 ? `${label}: ${chosen.join(', ')}` : label}
      </span>
    </Button>
  );
}

export function ChoiceFilter(
  props: FilterProps & { icon: ReactElement; options: readonly PickerOption[] },
): ReactElement {
  const { label, icon, options, onChange } = props;
  const values = props.value?.split(',') ?? [];
  const names = values.map((one) => options.find(({ value }) => value === one)?.label ?? 'Unknown');
  return (
    <Picker
      multiple
      label={`Filter by ${label.toLowerCase()}`}
      options={options}
      value={values}
      onChange={(next) => onChange(next.join() || undefined)}
      trigger={triggerOf(icon, label, names)}
    />
  );
}

export function DayFilter(
  props: FilterProps & { field: 'start_date' | 'target_date' | 'created_at' | 'updated_at' },
): ReactElement {
  const { label, field, onChange } = props;
  const values = props.value?.split(',') ?? [];
  const words = values.includes(NONE) ? ['none'] : values.length > 0 ? dayWords(values) : [];
  return (
    <Popover label={label} className="w-64" trigger={triggerOf(<CalendarDays />, label, words)}>
      {(close) => (
        <DayValues
          field={{ ...ISSUE_FIELDS[field], label }}
          condition={{ values }}
          onChange={(next) => onChange(next.join() || undefined)}
          onDone={close}
        />
      )}
    </Popover>
  );
}

export function OrderPicker<Value extends PickerValue>(props: {
  options: readonly PickerOption<Value>[];
  value: Value;
  onChange(value: Value): void;
}): ReactElement {
  return (
    <Picker<Value>
      {...props}
      label="Order"
      align="end"
      trigger={
        <Button size="sm" variant="ghost" icon={<ArrowUpDown />} className="ms-auto">
          {props.options.find(({ value }) => value === props.value)?.label}
        </Button>
      }
    />
  );
}

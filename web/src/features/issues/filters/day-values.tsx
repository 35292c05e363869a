import { NONE, QUICK_DAYS, type IssueField } from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { DatePanel } from '../../../ui/date-picker';
import { PickerList } from '../../../ui/picker-list';
import type { ValuesProps } from './values-props';

/** The ways to name days of one's own: for each day that is asked for, its heading and operator. */
const CUSTOM: Record<string, { heading: string; suffix: string }[]> = {
  'On a day…': [{ heading: 'On', suffix: '' }],
  'Before a day…': [{ heading: 'Before', suffix: ';lt' }],
  'After a day…': [{ heading: 'After', suffix: ';gt' }],
  'Between two days…': [
    { heading: 'From', suffix: ';after' },
    { heading: 'Until', suffix: ';before' },
  ],
};

interface DayValuesProps extends Omit<ValuesProps, 'words' | 'condition'> {
  field: Pick<IssueField, 'label' | 'kind' | 'canBeEmpty'>;
  condition: { values: readonly string[] };
}

export function DayValues({ field, condition, onChange, onDone }: DayValuesProps): ReactElement {
  const { label, canBeEmpty, kind } = field;
  const [way, setWay] = useState('');
  const [days, setDays] = useState<string[]>([]);
  const steps = CUSTOM[way] ?? [];
  const step = steps[days.length];

  function finish(values: string[]): void {
    onChange(values);
    onDone();
  }

  function take(day: string | null): void {
    const taken = [...days, day ?? ''];
    if (taken.length < steps.length) setDays(taken);
    else finish(steps.map(({ suffix }, index) => taken[index] + suffix));
  }

  if (step) {
    return (
      <>
        <p className="px-3 pt-2 text-sm font-medium text-second">{step.heading}</p>
        <DatePanel
          key={step.heading}
          required
          label={step.heading}
          value={null}
          min={days[0]}
          onChange={take}
          onDone={() => undefined}
        />
      </>
    );
  }
  // Nothing has been created, changed or completed in the future.
  const quick = QUICK_DAYS.filter(({ terms }) => kind === 'day' || !terms.includes('today;after'));
  const options = [
    ...quick.map(({ label: name, terms }) => ({ value: terms.join(), label: name })),
    ...(canBeEmpty ? [{ value: NONE, label: 'No date' }] : []),
    ...Object.keys(CUSTOM).map((name) => ({ value: name, label: name })),
  ];
  return (
    <PickerList
      label={`Filter by ${label.toLowerCase()}`}
      searchPlaceholder={`${label}…`}
      options={options}
      value={condition.values.join()}
      onChange={(value) => (value in CUSTOM ? setWay(value) : finish(value.split(',')))}
    />
  );
}

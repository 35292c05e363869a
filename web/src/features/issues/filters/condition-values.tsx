import { isPropertyField, LIMITS, NONE } from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { Input } from '../../../ui/input';
import type { PickerOption } from '../../../ui/picker';
import { PickerList } from '../../../ui/picker-list';
import { DayValues } from './day-values';
import { NumberValues } from './number-values';
import type { ValuesProps } from './values-props';

function ChoiceValues({
  condition: { field, values },
  words,
  onChange,
}: ValuesProps): ReactElement {
  const { label } = words.fields.of(field);
  // Kept here as well as in the address, which follows a moment later than a quick second tick.
  const [chosen, setChosen] = useState(values);
  const [atFirst] = useState(values);
  const offered = words.offered(field);
  const leftOver = atFirst.filter((value) => !offered.some((option) => option.value === value));

  // The states and labels of several projects are offered once for each name.
  const namesakes = new Map<string, PickerOption[]>();
  for (const option of [...offered, ...leftOver.map((value) => words.describe(field, value))]) {
    const key =
      option.hint && field !== 'project_id' && !isPropertyField(field)
        ? `name:${option.label}`
        : option.value;
    namesakes.set(key, [...(namesakes.get(key) ?? []), option]);
  }
  const idsOf = (key: string): string[] => (namesakes.get(key) ?? []).map(({ value }) => value);
  const options = [...namesakes].flatMap(([value, [first, ...others]]) =>
    first ? { ...first, value, ...(others.length > 0 && { hint: undefined }) } : [],
  );

  return (
    <PickerList
      multiple
      label={`Filter by ${label.toLowerCase()}`}
      searchPlaceholder={`${label}…`}
      options={options}
      value={[...namesakes.keys()].filter((key) => idsOf(key).some((id) => chosen.includes(id)))}
      onChange={(_keys, { value, selected }) => {
        const rest = chosen.filter((id) => !idsOf(value).includes(id));
        const next = selected ? [...rest, ...idsOf(value)] : rest;
        setChosen(next);
        onChange(next);
      }}
    />
  );
}

function TextValues({ condition, words, onChange, onDone }: ValuesProps): ReactElement {
  const { label, property } = words.fields.of(condition.field);
  const prompt = `Words in ${property ? label : 'the title'}`;
  const before = condition.values.filter((value) => !property || value !== NONE).join(' ');
  const [text, setText] = useState(before);
  return (
    <Input
      bare
      autoFocus
      aria-label={prompt}
      placeholder={`${prompt}, then Enter`}
      maxLength={LIMITS.name}
      value={text}
      onChange={(event) => setText(event.target.value)}
      onKeyDown={(event) => {
        if (event.key !== 'Enter') return;
        event.preventDefault();
        if (text !== before) onChange(text.split(/\s+/).filter(Boolean));
        onDone();
      }}
      className="h-9 px-3"
    />
  );
}

export function ConditionValues(props: ValuesProps): ReactElement {
  const field = props.words.fields.of(props.condition.field);
  const { kind } = field;
  if (kind === 'number') return <NumberValues {...props} />;
  if (kind === 'choice') return <ChoiceValues {...props} />;
  return kind === 'text' ? <TextValues {...props} /> : <DayValues {...props} field={field} />;
}

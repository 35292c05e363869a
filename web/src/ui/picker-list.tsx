import { foldText } from '@slipway/shared-types/fold-text';
import { Command } from 'cmdk';
import { Check, Plus } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { CheckboxMark } from './checkbox';
import { OVERLAY_ITEM_CLASS } from './overlay';
import { searchItems } from './text-search';

/** Rendering thousands of rows would make typing lag; the search reaches the rest. */
const MAX_ROWS = 100;

export interface PickerOption<Value = string> {
  value: Value;
  label: string;
  icon?: ReactNode;
  hint?: string;
  keywords?: readonly string[];
  disabled?: boolean;
  /** In a multiple choice for several things: only some of them have it. */
  isMixed?: boolean;
}

/** An option's value; `null` suits a "No assignee" row. */
export type PickerValue = string | number | null;

interface SingleChoice<Value> {
  multiple?: false;
  value: Value | null | undefined;
  onChange: (value: Value) => void;
}

interface MultipleChoice<Value> {
  multiple: true;
  value: readonly Value[];
  /** Gets the whole new list, and the one change that led to it. */
  onChange: (values: Value[], change: { value: Value; selected: boolean }) => void;
}

export type PickerChoiceProps<Value extends PickerValue> = (
  SingleChoice<Value> | MultipleChoice<Value>
) & {
  label: string;
  /** A function is called only while the list is open. */
  options: readonly PickerOption<Value>[] | (() => readonly PickerOption<Value>[]);
  searchPlaceholder?: string;
  emptyText?: string;
  /** Offers a "Create “x”" row when no option has the typed name. */
  onCreate?: (name: string) => void;
};

function rowKey(value: PickerValue): string {
  return encodeURIComponent(JSON.stringify(value));
}

/** The inside of a Picker, for use in a Dialog or Popover. `onDone` follows a single choice. */
export function PickerList<Value extends PickerValue>(
  props: PickerChoiceProps<Value> & { onDone?: () => void },
): ReactElement {
  const {
    label,
    searchPlaceholder = 'Search…',
    emptyText = 'No matches',
    onCreate,
    onDone,
  } = props;
  const options = typeof props.options === 'function' ? props.options() : props.options;
  const chosen = new Set<Value | null | undefined>(props.multiple ? props.value : [props.value]);
  const [query, setQuery] = useState('');
  // Fixed on opening, so that rows do not move under the pointer as they are ticked.
  const [chosenAtOpen] = useState(chosen);

  const leadsWithChosen = props.multiple || options.length > MAX_ROWS;
  const ordered = leadsWithChosen
    ? options.toSorted(
        (a, b) => Number(chosenAtOpen.has(b.value)) - Number(chosenAtOpen.has(a.value)),
      )
    : options;
  const matches = searchItems(ordered, query);
  const current = ordered.find((option) => chosenAtOpen.has(option.value));
  const name = query.trim();
  const isNewName = name !== '' && foldText(matches[0]?.label ?? '') !== foldText(name);
  const canCreate = onCreate !== undefined && isNewName;

  const markOf = (option: PickerOption<Value>): boolean | 'mixed' =>
    props.multiple && option.isMixed ? 'mixed' : chosen.has(option.value);

  function finish(): void {
    if (props.multiple) setQuery('');
    else onDone?.();
  }

  function choose(value: Value): void {
    finish();
    if (!props.multiple) {
      if (value !== props.value) props.onChange(value);
      return;
    }
    const selected = !chosen.has(value);
    const values = selected
      ? [...props.value, value]
      : props.value.filter((other) => other !== value);
    props.onChange(values, { value, selected });
  }

  return (
    <Command
      label={label}
      shouldFilter={false}
      vimBindings={false}
      loop
      defaultValue={current && rowKey(current.value)}
      className="flex min-h-0 flex-col outline-none"
    >
      <Command.Input
        autoFocus
        dir="auto"
        value={query}
        onValueChange={setQuery}
        placeholder={searchPlaceholder}
        className="h-9 w-full shrink-0 border-b bg-transparent px-3 outline-none"
      />
      <Command.List label={label} className="max-h-72 scroll-py-1 overflow-y-auto p-1">
        {matches.slice(0, MAX_ROWS).map((option) => (
          <Command.Item
            key={rowKey(option.value)}
            value={rowKey(option.value)}
            disabled={option.disabled}
            aria-checked={markOf(option)}
            onSelect={() => choose(option.value)}
            className={OVERLAY_ITEM_CLASS}
          >
            {props.multiple && <CheckboxMark checked={markOf(option)} />}
            {option.icon && (
              <span aria-hidden className="flex shrink-0 text-second">
                {option.icon}
              </span>
            )}
            <span className="flex-1 truncate">
              <bdi>{option.label}</bdi>
            </span>
            {option.hint && (
              <span className="max-w-2/5 truncate text-sm text-third">{option.hint}</span>
            )}
            {!props.multiple && chosen.has(option.value) && <Check className="text-accent" />}
          </Command.Item>
        ))}
        {canCreate && (
          <Command.Item
            value="create"
            onSelect={() => {
              finish();
              onCreate(name);
            }}
            className={OVERLAY_ITEM_CLASS}
          >
            <Plus className="text-second" />
            <span className="truncate">
              Create “<bdi>{name}</bdi>”
            </span>
          </Command.Item>
        )}
      </Command.List>
      {matches.length === 0 && !canCreate && (
        <p role="status" className="px-3 pt-1 pb-3 text-third">
          {emptyText}
        </p>
      )}
      {matches.length > MAX_ROWS && (
        <p className="border-t px-3 py-2 text-sm text-third">
          {matches.length - MAX_ROWS} more. Type to narrow the list.
        </p>
      )}
    </Command>
  );
}

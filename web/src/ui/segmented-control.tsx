import clsx from 'clsx';
import { RadioGroup } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { Tooltip } from './tooltip';

export interface Segment<Value extends string> {
  value: Value;
  label: string;
  icon?: ReactNode;
  shortcut?: string;
}

interface SegmentedControlProps<Value extends string> {
  label: string;
  options: readonly Segment<Value>[];
  value: Value;
  onChange: (value: Value) => void;
  /** Shows icons alone and moves the labels into tooltips. */
  iconOnly?: boolean;
  disabled?: boolean;
  className?: string;
}

/** One choice among a few, all in view: the layout switcher, or text tabs. */
export function SegmentedControl<Value extends string>({
  label,
  options,
  value,
  onChange,
  iconOnly,
  disabled,
  className,
}: SegmentedControlProps<Value>): ReactElement {
  return (
    <RadioGroup.Root
      aria-label={label}
      value={value}
      disabled={disabled}
      onValueChange={(next) => onChange(next as Value)}
      className={clsx('inline-flex w-fit shrink-0 rounded-lg bg-hover p-0.5', className)}
    >
      {options.map((option) => (
        <Tooltip key={option.value} content={iconOnly && option.label} shortcut={option.shortcut}>
          <RadioGroup.Item
            value={option.value}
            aria-label={option.label}
            className={clsx(
              'flex h-6 items-center justify-center gap-1.5 rounded-md border border-transparent text-sm font-medium whitespace-nowrap text-second transition-colors hover:text-main disabled:opacity-50',
              'aria-checked:border-line aria-checked:bg-surface aria-checked:text-main',
              iconOnly ? 'w-6.75' : 'px-2.5',
            )}
          >
            {option.icon}
            {!iconOnly && option.label}
          </RadioGroup.Item>
        </Tooltip>
      ))}
    </RadioGroup.Root>
  );
}

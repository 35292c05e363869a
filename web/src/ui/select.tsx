import clsx from 'clsx';
import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { useFieldControl } from './field';
import { CONTROL_CLASS } from './input';
import { Picker } from './picker';
import type { PickerChoiceProps, PickerValue } from './picker-list';

interface SelectButtonProps extends ComponentProps<'button'> {
  icon?: ReactNode;
  /** Shown while there are no children. */
  placeholder?: string;
}

/** The form-field look as a trigger, also for a DatePicker or ColorPicker inside a Field. */
export function SelectButton({
  icon,
  placeholder = 'Choose…',
  className,
  children,
  ...props
}: SelectButtonProps): ReactElement {
  const field = useFieldControl();
  return (
    <button
      type="button"
      role="combobox"
      aria-expanded={false}
      {...field}
      {...props}
      className={clsx(CONTROL_CLASS, 'flex h-8 items-center gap-2 text-start', className)}
    >
      {icon && (
        <span aria-hidden className="flex shrink-0 text-second">
          {icon}
        </span>
      )}
      <span className={clsx('flex-1 truncate', !children && 'text-third')}>
        {children || placeholder}
      </span>
      <ChevronDown className="text-third" />
    </button>
  );
}

type SelectProps<Value extends PickerValue> = PickerChoiceProps<Value> & {
  placeholder?: string;
  disabled?: boolean;
  className?: string;
};

/** A Picker that looks like a form field, as wide as its parent. */
export function Select<Value extends PickerValue>(props: SelectProps<Value>): ReactElement {
  const field = useFieldControl();
  const options = typeof props.options === 'function' ? props.options() : props.options;
  const chosen = options.filter((option) =>
    props.multiple ? props.value.includes(option.value) : option.value === props.value,
  );
  const trigger = (
    <SelectButton
      aria-label={field.id ? undefined : props.label}
      icon={chosen.length === 1 && chosen[0]?.icon}
      placeholder={props.placeholder}
      disabled={props.disabled}
      className={props.className}
    >
      {chosen.map((option) => option.label).join(', ')}
    </SelectButton>
  );
  return <Picker {...props} trigger={trigger} />;
}

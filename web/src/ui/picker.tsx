import type { ReactElement } from 'react';
import { deferred } from './deferred';
import type { PickerChoiceProps, PickerList as List, PickerValue } from './picker-list';
import { Popover } from './popover';
import type { PopoverControlProps } from './popover';

const PickerList = deferred(async () => (await import('./floating')).PickerList) as typeof List;

export type { PickerOption, PickerValue } from './picker-list';

export type PickerProps<Value extends PickerValue> = PickerChoiceProps<Value> & PopoverControlProps;

/**
 * The searchable picker behind every property, for one value or `multiple`. Closed, it renders
 * only `trigger`; in long lists pass `options` as a function so that they too are built on opening.
 */
export function Picker<Value extends PickerValue>(props: PickerProps<Value>): ReactElement {
  const { label, trigger, open, onOpenChange, disabled, align, side } = props;
  return (
    <Popover
      {...{ label, trigger, open, onOpenChange, disabled, align, side }}
      className="w-64 min-w-[min(var(--radix-popper-anchor-width),28rem)]"
    >
      {(close) => <PickerList {...props} onDone={close} />}
    </Popover>
  );
}

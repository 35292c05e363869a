import clsx from 'clsx';
import { Switch as Radix } from 'radix-ui';
import type { ComponentProps, ReactElement } from 'react';
import { useFieldControl } from './field';

/** An on/off setting (`checked`, `onCheckedChange`). Name it with a Field, SettingsRow or aria-label. */
export function Switch({ className, ...props }: ComponentProps<typeof Radix.Root>): ReactElement {
  const field = useFieldControl();
  return (
    <Radix.Root
      {...field}
      {...props}
      className={clsx(
        'inline-flex h-4.5 w-8 shrink-0 items-center rounded-full bg-third p-0.5 transition-colors disabled:opacity-50 aria-checked:bg-accent',
        className,
      )}
    >
      <Radix.Thumb className="size-3.5 rounded-full bg-surface transition-transform data-[state=checked]:translate-x-3.5" />
    </Radix.Root>
  );
}
